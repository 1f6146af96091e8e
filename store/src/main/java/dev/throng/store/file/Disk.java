package dev.throng.store.file;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The few things that the format needs of a file system. Files are never renamed. Syncing a file makes its bytes, its
 * size and its existence durable; a deletion may be undone by a crash. A call that cannot find its answer throws.
 */
public interface Disk {
    /** An open file. */
    interface File extends Closeable {
        long size() throws IOException;

        /** Fills the range, or throws {@link java.io.EOFException}. */
        void read(long offset, byte[] into, int from, int count) throws IOException;

        void write(long offset, byte[] bytes, int from, int count) throws IOException;

        void truncate(long size) throws IOException;

        void sync() throws IOException;
    }

    /** The right to write. */
    interface Lock extends Closeable {
        /** Takes it again if it was removed. Returns false if another writer has it now. */
        default boolean keep() throws IOException {
            return true;
        }

        @Override
        void close();
    }

    /** Returns the names and sizes of at least the checkpoints and logs; none if the directory does not exist. */
    Map<String, Long> list() throws IOException;

    /** Says whether the name now leads to a file of this size. Asking again about a name makes no garbage. */
    boolean has(String name, long size) throws IOException;

    /** Opens a file for reading, or returns null if there is none. */
    @Nullable
    File read(String name) throws IOException;

    /** Opens a file for reading and writing, and makes it if need be. */
    File write(String name) throws IOException;

    void delete(String name) throws IOException;

    /** Makes the directory if need be, and keeps other writers out. Returns null if one is in. */
    @Nullable
    Lock lock() throws IOException;

    /** Names a file, or with "" the directory, for a message. */
    String describe(String name);
}
