package dev.throng.store.file;

import dev.throng.store.medium.Medium;
import dev.throng.world.SaveException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Records in the files of a directory. */
public final class FileMedium implements Medium {
    private final Disk disk;

    public FileMedium(Disk disk) {
        this.disk = disk;
    }

    @Override
    public Medium.Reader read() {
        return new FileReading(disk, false);
    }

    @Override
    public Medium.Reader salvage() {
        return new FileReading(disk, true);
    }

    @Override
    public Medium.Writer write() {
        return new FileWriting(disk);
    }

    /** Deletes a store's files, wholly or not at all. Its lock file stays, since another may be about to take it. */
    public static void erase(Disk disk) {
        try (FileWriting writer = new FileWriting(disk)) {
            writer.erase();
        }
    }

    /** Says whether there is a save, even one that is damaged or of a newer format. */
    public static boolean holdsSave(Disk disk) {
        try (FileReading reader = new FileReading(disk, false)) {
            return reader.checkpoints().length > 0;
        } catch (SaveException e) {
            if (e.getCause() instanceof IOException) {
                throw e;
            }
            return true;
        }
    }

    static SaveException failure(String doing, Disk disk, IOException cause) {
        return new SaveException(
                "Cannot " + doing + " the save in " + disk.describe("") + ": " + explain(cause) + ".", cause);
    }

    public static String explain(IOException cause) {
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is not a directory";
        } else if (cause instanceof NoSuchFileException) {
            return cause.getMessage() + " does not exist, or cannot be made";
        } else if (cause instanceof AccessDeniedException) {
            return "access to " + cause.getMessage() + " is denied";
        }
        return cause.getMessage() == null ? cause.toString() : cause.getMessage();
    }

    @Override
    public String toString() {
        return disk.describe("");
    }
}
