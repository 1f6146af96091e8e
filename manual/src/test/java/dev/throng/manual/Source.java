package dev.throng.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** Java source that is pieced together, and knows where each of its lines came from. */
final class Source extends SimpleJavaFileObject {
    private final StringBuilder text = new StringBuilder();
    private final List<String> places = new ArrayList<>();

    Source(String name) {
        super(URI.create("string:///" + name + ".java"), Kind.SOURCE);
    }

    /** Adds lines that belong with those before. */
    Source add(String glue) {
        String place = places.isEmpty() ? getName() : places.get(places.size() - 1);
        (glue + "\n").lines().forEach(line -> add(line, place));
        return this;
    }

    Source add(List<Snippet> snippets) {
        for (Snippet snippet : snippets) {
            int number = snippet.line();
            for (String line : snippet.text().lines().toList()) {
                add(line, snippet.place(number++));
            }
        }
        return this;
    }

    private void add(String line, String place) {
        text.append(line).append('\n');
        places.add(place);
    }

    String place(long line) {
        return places.get((int) Math.max(0, Math.min(line, places.size()) - 1));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
