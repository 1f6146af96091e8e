package dev.throng.store.file;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A real directory. Its files are not channels, because interrupting a thread would close those in mid-record. */
public final class Directory implements Disk {
    /** On POSIX, closing any descriptor of a file drops the process's lock on it, so no second one may be opened. */
    private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

    private final Path path;

    public Directory(Path path) {
        this.path = path;
    }

    @Override
    public Map<String, Long> list() throws IOException {
        Map<String, Long> sizes = new HashMap<>();
        if (Files.exists(path)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
                files.forEach(file ->
                        sizes.put(file.getFileName().toString(), file.toFile().length()));
            }
        }
        return sizes;
    }

    @Override
    public Disk.@Nullable File read(String name) throws IOException {
        try {
            return open(path.resolve(name), "r");
        } catch (FileNotFoundException e) {
            if (Files.notExists(path.resolve(name))) {
                return null;
            }
            throw e;
        }
    }

    @Override
    public Disk.File write(String name) throws IOException {
        boolean isNew = Files.notExists(path.resolve(name));
        Disk.File file = open(path.resolve(name), "rw");
        if (isNew) {
            hint(path);
        }
        return file;
    }

    /** Opens any file, in a mode of {@link RandomAccessFile}. */
    public static Disk.File open(Path file, String mode) throws IOException {
        return new Open(new RandomAccessFile(file.toFile(), mode));
    }

    private static void hint(Path directory) {
        try (FileChannel channel = FileChannel.open(directory)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot sync a directory. There, as on ext4, XFS and APFS, syncing a new file is enough.
        }
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(path.resolve(name));
    }

    @Override
    public @Nullable Closeable lock() throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            hint(requireNonNull(path.toAbsolutePath().getParent()));
        }
        Path real = path.toRealPath();
        if (!LOCKED.add(real)) {
            return null;
        }
        FileChannel held = null;
        try {
            held = tryLock(real.resolve("lock"));
        } finally {
            if (held == null) {
                LOCKED.remove(real);
            }
        }
        FileChannel channel = held;
        return channel == null
                ? null
                : () -> {
                    try {
                        channel.close();
                    } finally {
                        LOCKED.remove(real);
                    }
                };
    }

    private static @Nullable FileChannel tryLock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
            return locked ? channel : null;
        } catch (OverlappingFileLockException e) {
            return null;
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    @Override
    public String describe(String name) {
        return path.resolve(name).toString();
    }

    private record Open(RandomAccessFile file) implements Disk.File {
        @Override
        public long size() throws IOException {
            return file.length();
        }

        @Override
        public void read(long offset, byte[] into, int from, int count) throws IOException {
            file.seek(offset);
            file.readFully(into, from, count);
        }

        @Override
        public void write(long offset, byte[] bytes, int from, int count) throws IOException {
            file.seek(offset);
            file.write(bytes, from, count);
        }

        @Override
        public void truncate(long size) throws IOException {
            file.setLength(size);
        }

        @Override
        public void sync() throws IOException {
            file.getFD().sync();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
