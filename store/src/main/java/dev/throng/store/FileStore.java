package dev.throng.store;

import dev.throng.store.file.Directory;
import dev.throng.store.file.FileMedium;
import java.nio.file.Path;

/** Stores in directories. docs/save-format.md describes their files. */
public final class FileStore {
    /** The version of the format that this release writes. It reads every earlier one. */
    public static final int FORMAT = 1;

    private FileStore() {}

    /** Returns the store in a directory, which is made when it is first written. */
    public static Store at(Path directory) {
        return Store.on(new FileMedium(new Directory(directory)));
    }
}
