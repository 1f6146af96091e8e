package dev.throng.game.path;

import java.io.IOException;

/** Says where and why a map or scenario file is malformed, in one line that is fit to show to a user. */
public final class MapFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** The line at fault. */
    private final int line;

    MapFormatException(String source, int line, String problem) {
        super(source + ", line " + line + ": " + problem);
        this.line = line;
    }

    /** Returns the number of the line at fault, counted from 1. */
    public int line() {
        return line;
    }
}
