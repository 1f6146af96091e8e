package dev.throng.manual;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a page takes for granted, and what must hold after its snippets. CONTRIBUTING.md describes the format. */
final class Preamble {
    static final Path FOLDER = Checkout.ROOT.resolve("manual/src/test/preambles");

    private static final Pattern HEADER = Pattern.compile("^--- ([a-z ]+)(?:: (.*))?\n", Pattern.MULTILINE);

    private record Section(String kind, String argument, Snippet code) {}

    private final List<Section> sections = new ArrayList<>();

    /** Reads a file of sections, if there is one. */
    Preamble(Path file) {
        Snippet whole = new Snippet(file, 1, Files.exists(file) ? Checkout.read(file) : "");
        List<MatchResult> headers = HEADER.matcher(whole.text()).results().toList();
        if (!whole.text().isEmpty() && (headers.isEmpty() || headers.get(0).start() != 0)) {
            throw new AssertionError(whole.place() + ": Begin with a header, such as '--- first'.");
        }
        for (int i = 0; i < headers.size(); i++) {
            MatchResult header = headers.get(i);
            int end = i + 1 < headers.size()
                    ? headers.get(i + 1).start()
                    : whole.text().length();
            sections.add(new Section(header.group(1), String.valueOf(header.group(2)), whole.slice(header.end(), end)));
        }
    }

    static Preamble of(Page page) {
        return new Preamble(FOLDER.resolve(page.name() + ".txt"));
    }

    boolean needsServers() {
        return sections.stream().anyMatch(section -> section.kind.equals("needs servers"));
    }

    /** Returns a page's snippets with the hidden code among them, in the order in which they run. */
    List<Snippet> weave(List<Snippet> shown) {
        List<Snippet> edited = new ArrayList<>(shown);
        // One more gap than snippets. What follows a snippet comes ahead of what precedes the next.
        List<List<Snippet>> leading = gaps(shown.size() + 1);
        List<List<Snippet>> trailing = gaps(shown.size() + 1);
        for (Section section : sections) {
            switch (section.kind) {
                case "first" -> trailing.get(0).add(section.code);
                case "last" -> leading.get(shown.size()).add(section.code);
                case "before" -> leading.get(find(section, shown)).add(section.code);
                case "after" -> trailing.get(find(section, shown) + 1).add(section.code);
                case "replace" -> {
                    int at = find(section, shown);
                    String text = edited.get(at).text();
                    edited.set(
                            at,
                            shown.get(at)
                                    .with(text.replace(
                                            section.argument,
                                            section.code.text().strip())));
                }
                case "throws" -> {
                    int at = find(section, shown);
                    String text = edited.get(at).text();
                    edited.set(at, shown.get(at).with("printFailure(() -> { " + text + "});"));
                }
                case "types of" -> trailing.get(0).addAll(typesOf(section.argument));
                case "needs servers" -> {}
                default -> throw new AssertionError(section.code.place() + ": Unknown header '" + section.kind + "'.");
            }
        }
        List<Snippet> woven = new ArrayList<>();
        for (int i = 0; i <= shown.size(); i++) {
            woven.addAll(trailing.get(i));
            woven.addAll(leading.get(i));
            woven.addAll(edited.subList(i, Math.min(i + 1, shown.size())));
        }
        return woven;
    }

    /** Returns the records and enums that another page shows. */
    private static List<Snippet> typesOf(String name) {
        return Page.read(Checkout.ROOT.resolve("docs/" + name + ".md")).blocks("java").stream()
                .flatMap(snippet -> Parts.of(snippet).types().stream())
                .filter(type -> !type.text().contains("class "))
                .toList();
    }

    private static List<List<Snippet>> gaps(int count) {
        return IntStream.range(0, count)
                .<List<Snippet>>mapToObj(i -> new ArrayList<>())
                .toList();
    }

    private static int find(Section section, List<Snippet> shown) {
        int[] found = IntStream.range(0, shown.size())
                .filter(i -> shown.get(i).text().contains(section.argument))
                .toArray();
        if (found.length != 1) {
            throw new AssertionError(section.code.place(section.code.line() - 1) + ": '" + section.argument + "' is in "
                    + found.length + " of the page's snippets. Quote something that is in one.");
        }
        return found[0];
    }
}
