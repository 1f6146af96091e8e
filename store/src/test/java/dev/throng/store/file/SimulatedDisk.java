package dev.throng.store.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A disk that keeps only its promises: whatever was not synced may be lost, torn or reordered. */
final class SimulatedDisk implements Disk {
    enum Fault {
        POWER_CUT,
        KILL,
        FULL,
        FAILED_SYNC
    }

    private static final int SECTOR = 64;

    /** A write, or with no bytes a truncation. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Unsynced(int offset, byte[] bytes) {}

    private static final class Content {
        final List<Unsynced> unsynced = new ArrayList<>();
        byte[] cached = {};

        /** Null until the file has been synced. */
        byte[] durable;
    }

    private final Random random;
    private final Map<String, Content> files = new TreeMap<>();
    private final Map<String, Content> deleted = new TreeMap<>();
    private Fault fault = Fault.KILL;
    private int stepsLeft = Integer.MAX_VALUE;
    private int callsLeft = Integer.MAX_VALUE;
    private boolean locked;

    SimulatedDisk(Random random) {
        this.random = random;
    }

    void schedule(Fault fault, int steps) {
        this.fault = fault;
        stepsLeft = steps;
    }

    /** Has one call of any kind fail, after so many that do not. */
    void failCall(int after) {
        callsLeft = after;
    }

    boolean hasFailed() {
        return callsLeft < 0;
    }

    boolean isLocked() {
        return locked;
    }

    private void call() throws IOException {
        if (callsLeft-- == 0) {
            throw new IOException("Input/output error");
        }
    }

    /** Starts a new process, after losing the cache if the fault was a power cut. */
    void restart() {
        if (fault == Fault.POWER_CUT) {
            deleted.forEach(
                    (name, content) -> files.computeIfAbsent(name, unused -> random.nextBoolean() ? content : null));
            deleted.clear();
            files.values().removeIf(content -> content.durable == null && random.nextBoolean());
            files.values().forEach(this::cutPower);
        }
        schedule(Fault.KILL, Integer.MAX_VALUE);
        locked = false;
    }

    private void cutPower(Content content) {
        byte[] bytes = content.durable == null ? new byte[0] : content.durable;
        Collections.shuffle(content.unsynced, random);
        for (Unsynced change : content.unsynced) {
            int fate = random.nextInt(8);
            if (fate == 0 && change.bytes != null) {
                random.nextBytes(change.bytes);
            }
            bytes = fate < 6 ? apply(bytes, change) : bytes;
        }
        content.unsynced.clear();
        content.durable = bytes;
        content.cached = bytes.clone();
    }

    private static byte[] apply(byte[] bytes, Unsynced change) {
        if (change.bytes == null) {
            return Arrays.copyOf(bytes, change.offset);
        }
        int end = change.offset + change.bytes.length;
        byte[] grown = end > bytes.length ? Arrays.copyOf(bytes, end) : bytes;
        System.arraycopy(change.bytes, 0, grown, change.offset, change.bytes.length);
        return grown;
    }

    /** Flips a bit, and returns the name of its file. */
    String flipBit() {
        List<String> names = files.keySet().stream()
                .filter(name -> files.get(name).cached.length > 0)
                .toList();
        String name = names.get(random.nextInt(names.size()));
        byte[] bytes = files.get(name).cached;
        int at = name.equals(Head.NAME)
                ? random.nextInt(2) * Head.STRIDE + random.nextInt(64)
                : random.nextInt(bytes.length);
        bytes[at] ^= (byte) (1 << random.nextInt(8));
        return name;
    }

    int fingerprint() {
        return files.values().stream()
                .mapToInt(content -> Arrays.hashCode(content.cached))
                .sum();
    }

    private boolean strikes(Fault... kinds) {
        return stepsLeft < 0 && List.of(kinds).contains(fault);
    }

    private void step() throws IOException {
        call();
        stepsLeft--;
        if (strikes(Fault.POWER_CUT, Fault.KILL)) {
            throw new IOException("the process is gone");
        }
    }

    @Override
    public Map<String, Long> list() throws IOException {
        call();
        return sizes();
    }

    Map<String, Long> sizes() {
        return files.keySet().stream()
                .collect(Collectors.toMap(name -> name, name -> (long) files.get(name).cached.length));
    }

    @Override
    public boolean has(String name, long size) throws IOException {
        call();
        return files.containsKey(name) && files.get(name).cached.length == size;
    }

    @Override
    public Disk.File read(String name) throws IOException {
        call();
        return files.containsKey(name) ? new Open(files.get(name)) : null;
    }

    @Override
    public Disk.File write(String name) throws IOException {
        step();
        return new Open(files.computeIfAbsent(name, unused -> new Content()));
    }

    @Override
    public void delete(String name) throws IOException {
        step();
        if (random.nextInt(8) == 0) {
            throw new IOException("a reader has it open");
        }
        deleted.put(name, files.remove(name));
    }

    @Override
    public Lock lock() throws IOException {
        call();
        assertThat(locked).isFalse();
        locked = true;
        return () -> locked = false;
    }

    @Override
    public String describe(String name) {
        return "disk/" + name;
    }

    private final class Open implements Disk.File {
        private final Content content;

        Open(Content content) {
            this.content = content;
        }

        @Override
        public long size() throws IOException {
            call();
            return content.cached.length;
        }

        @Override
        public void read(long offset, byte[] into, int from, int count) throws IOException {
            if (offset + count > size()) {
                throw new EOFException();
            }
            System.arraycopy(content.cached, (int) offset, into, from, count);
        }

        @Override
        public void write(long offset, byte[] bytes, int from, int count) throws IOException {
            step();
            boolean full = strikes(Fault.FULL) && offset + count > size();
            int written = full ? random.nextInt(count) : count;
            content.cached =
                    apply(content.cached, new Unsynced((int) offset, Arrays.copyOfRange(bytes, from, from + written)));
            for (int at = 0; at < written; at += SECTOR) {
                content.unsynced.add(new Unsynced(
                        (int) offset + at,
                        Arrays.copyOfRange(bytes, from + at, from + Math.min(written, at + SECTOR))));
            }
            if (full) {
                throw new IOException("No space left on device");
            }
        }

        @Override
        public void truncate(long size) throws IOException {
            step();
            content.unsynced.add(new Unsynced((int) size, null));
            content.cached = Arrays.copyOf(content.cached, (int) size);
        }

        /** As on Linux, a sync that fails forgets the writes, though the cache still shows them and the next succeeds. */
        @Override
        public void sync() throws IOException {
            step();
            if (strikes(Fault.FAILED_SYNC)) {
                stepsLeft = Integer.MAX_VALUE;
                content.unsynced.removeIf(change -> change.bytes != null);
                throw new IOException("Input/output error");
            }
            content.durable = content.durable == null ? new byte[0] : content.durable;
            content.unsynced.forEach(change -> content.durable = apply(content.durable, change));
            content.unsynced.clear();
        }

        @Override
        public void close() throws IOException {
            call();
        }
    }
}
