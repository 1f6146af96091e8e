package dev.throng.json;

import dev.throng.json.assembly.ExportFile;
import dev.throng.world.Field;
import dev.throng.world.save.SavedEntity;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/**
 * A whole world as JSON Lines, which docs/json.md describes. It needs none of the program's classes, holds one line at a
 * time, and is exact: a world that starts from the import runs on as the first would have.
 */
public final class JsonLines {
    private JsonLines() {}

    /** Writes a state in ASCII, and flushes the stream but leaves it open. */
    public static void write(WorldState state, OutputStream out) throws IOException {
        write(state, out, fraction -> {});
    }

    /** As {@link #write(WorldState, OutputStream)}, telling how far it has come, from 0 to 1. */
    public static void write(WorldState state, OutputStream out, DoubleConsumer progress) throws IOException {
        ExportFile.write(state, out, progress);
    }

    /**
     * Reads a state, for a store's {@code create} or a builder's {@code startFrom}.
     *
     * @throws JsonInputException at the first thing that is wrong
     */
    public static WorldState read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * As {@link #read(Path)}, from a stream that it leaves open.
     *
     * @param name what errors call the stream
     */
    public static WorldState read(InputStream in, String name) throws IOException {
        return ExportFile.read(in, name);
    }

    /** Returns one field's value, which is as in {@link SavedEntity}, as the JSON that an export has for it. */
    public static String toJson(Field<?> field, Object value) {
        return ExportFile.toJson(field, value);
    }
}
