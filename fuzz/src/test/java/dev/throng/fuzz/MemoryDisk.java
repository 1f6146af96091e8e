package dev.throng.fuzz;

import dev.throng.store.file.Disk;
import java.io.EOFException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A directory that costs no system calls. */
final class MemoryDisk implements Disk {
    private final Map<String, Content> files = new ConcurrentHashMap<>();

    void put(String name, byte[] bytes) {
        write(name).write(0, bytes, 0, bytes.length);
    }

    @Override
    public Map<String, Long> list() {
        return files.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> file.getValue().size()));
    }

    @Override
    public boolean has(String name, long size) {
        return files.containsKey(name) && files.get(name).size() == size;
    }

    @Override
    public Content read(String name) {
        return files.get(name);
    }

    @Override
    public Content write(String name) {
        return files.computeIfAbsent(name, unused -> new Content());
    }

    @Override
    public void delete(String name) {
        files.remove(name);
    }

    @Override
    public Lock lock() {
        return () -> {};
    }

    @Override
    public String describe(String name) {
        return "memory/" + name;
    }

    static final class Content implements Disk.File {
        private byte[] bytes = {};

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public void read(long offset, byte[] into, int from, int count) throws EOFException {
            if (offset + count > bytes.length) {
                throw new EOFException();
            }
            System.arraycopy(bytes, (int) offset, into, from, count);
        }

        @Override
        public void write(long offset, byte[] source, int from, int count) {
            truncate(Math.max(bytes.length, offset + count));
            System.arraycopy(source, from, bytes, (int) offset, count);
        }

        @Override
        public void truncate(long size) {
            bytes = Arrays.copyOf(bytes, (int) size);
        }

        @Override
        public void sync() {}

        @Override
        public void close() {}
    }
}
