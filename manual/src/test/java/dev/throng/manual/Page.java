package dev.throng.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file. */
record Page(Path file, Node document) {
    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    static Page read(Path file) {
        return new Page(file, PARSER.parse(Checkout.read(file)));
    }

    /** Returns the pages at the top of the checkout, and all under docs. */
    static List<Page> all() {
        Stream<Path> top = Checkout.list(Checkout.ROOT).stream()
                .filter(file -> file.toString().endsWith(".md"));
        return Stream.concat(top, Checkout.walk(Checkout.ROOT.resolve("docs"), ".md").stream())
                .map(Page::read)
                .toList();
    }

    /** Returns the file's name without its ending. */
    String name() {
        return file.getFileName().toString().replaceFirst("\\.md$", "");
    }

    /** Returns the fenced blocks in a language, which is "" for those that name none. */
    List<Snippet> blocks(String language) {
        return nodes(document, FencedCodeBlock.class)
                .filter(block -> block.getInfo().replaceFirst("\\s.*", "").equalsIgnoreCase(language))
                .map(block -> new Snippet(file, block.getSourceSpans().get(0).getLineIndex() + 2, block.getLiteral()))
                .toList();
    }

    /** Returns where its links and images lead. */
    List<String> links() {
        return Stream.concat(
                        nodes(document, Link.class).map(Link::getDestination),
                        nodes(document, Image.class).map(Image::getDestination))
                .toList();
    }

    /** Returns the anchors that GitHub gives its headings. */
    List<String> anchors() {
        List<String> anchors = new ArrayList<>();
        for (Heading heading : nodes(document, Heading.class).toList()) {
            String plain = nodes(heading, Node.class)
                    .map(node -> node instanceof Text text
                            ? text.getLiteral()
                            : node instanceof Code code ? code.getLiteral() : "")
                    .collect(Collectors.joining())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            String anchor = plain;
            for (int repeat = 1; anchors.contains(anchor); repeat++) {
                anchor = plain + "-" + repeat;
            }
            anchors.add(anchor);
        }
        return anchors;
    }

    private static <N extends Node> Stream<N> nodes(Node parent, Class<N> kind) {
        Stream<N> below = Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> nodes(child, kind));
        return kind.isInstance(parent) ? Stream.concat(Stream.of(kind.cast(parent)), below) : below;
    }

    @Override
    public String toString() {
        return Checkout.ROOT.relativize(file).toString();
    }
}
