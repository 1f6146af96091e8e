package dev.throng.experiments.file;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the whole rows of a file, one by one. */
public interface RowSource extends Closeable {
    /** Returns the columns' names, or none for an empty file. */
    List<String> names();

    /** Returns the next row, or null after the last. */
    @Nullable
    List<String> next() throws IOException;
}
