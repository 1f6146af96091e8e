package dev.throng.store.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls that tell "it is not there" from "it cannot be read", which {@link Files#exists} and its kin do not. */
public final class FileCalls {
    private FileCalls() {}

    /** Returns null if there is no such file. */
    public static @Nullable BasicFileAttributes attributes(Path file) throws IOException {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    /** Returns the names in a directory; none if there is no such directory. */
    public static List<String> names(Path directory) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
            files.forEach(file -> names.add(file.getFileName().toString()));
            return names;
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
    }

    /** Makes a directory and those above it, durably. */
    static void makeDirectory(Path directory) throws IOException {
        BasicFileAttributes found = attributes(directory);
        if (found == null) {
            Path parent = directory.toAbsolutePath().getParent();
            if (parent == null) {
                throw new NoSuchFileException(directory.toString());
            }
            makeDirectory(parent);
            Files.createDirectories(directory);
            syncDirectory(parent);
        } else if (!found.isDirectory()) {
            throw new NotDirectoryException(directory.toString());
        }
    }

    /** Makes the names in a directory durable, where the system has such a call. */
    static void syncDirectory(Path directory) throws IOException {
        try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(directory)) {
            channel.force(true);
        } catch (AccessDeniedException e) {
            // Windows cannot open a directory. There, syncing a new file is enough.
        } catch (IOException e) {
            // EINVAL is how a file system, such as a shared folder, says that it has no sync for directories.
            if (!"Invalid argument".equals(e.getMessage())) {
                throw e;
            }
        }
    }

    static void closeQuietly(@Nullable Closeable file) {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            // All that was acknowledged has been synced, and the descriptor is gone whatever the result.
        }
    }
}
