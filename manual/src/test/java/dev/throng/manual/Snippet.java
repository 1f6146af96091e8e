package dev.throng.manual;

import java.nio.file.Path;

/** Some text, and the file and line at which it starts. */
record Snippet(Path file, int line, String text) {
    /** Returns a part of it, which knows its own line. */
    Snippet slice(int from, int to) {
        return new Snippet(file, lineAt(from), text.substring(from, to));
    }

    int lineAt(int offset) {
        return line
                + (int) text.substring(0, offset).chars().filter(c -> c == '\n').count();
    }

    Snippet with(String other) {
        return new Snippet(file, line, other);
    }

    String place() {
        return place(line);
    }

    String place(int at) {
        return Checkout.ROOT.relativize(file) + ":" + at;
    }
}
