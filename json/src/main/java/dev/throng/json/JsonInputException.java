package dev.throng.json;

/** A JSON file cannot be used. The message says where, why and what to write instead. Nothing has been changed. */
public final class JsonInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String field;

    /**
     * Makes one for a place in a file.
     *
     * @param line from 1, or 0 if the whole file is concerned
     * @param field a path such as {@code entities[2].components.Position.x}, or ""
     */
    public JsonInputException(String file, int line, String field, String problem) {
        super(file + (line > 0 ? ", line " + line : "") + (field.isEmpty() ? "" : ", at " + field) + ": " + problem);
        this.file = file;
        this.line = line;
        this.field = field;
    }

    /** Returns the name of the file. */
    public String file() {
        return file;
    }

    /** Returns the line, from 1, or 0 if the whole file is concerned. */
    public int line() {
        return line;
    }

    /** Returns the path to the value, or "" if there is none. */
    public String field() {
        return field;
    }
}
