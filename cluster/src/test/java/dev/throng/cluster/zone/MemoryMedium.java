package dev.throng.cluster.zone;

import dev.throng.store.DamageException;
import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Records in memory, with epochs. It keeps its first checkpoint, and all of the log. */
final class MemoryMedium implements Medium {
    @SuppressWarnings("ArrayRecordComponent")
    private record Entry(Stamp stamp, byte[] bytes) {}

    private final List<Entry> log = new CopyOnWriteArrayList<>();
    private int epoch;

    /** Cuts the writer off, as a crash would. */
    synchronized int supersede() {
        return ++epoch;
    }

    private synchronized void add(int writer, Stamp stamp, RecordBuffer record) {
        if (writer != epoch) {
            throw new SaveException("Superseded.");
        }
        ByteBuffer bytes = ByteBuffer.allocate((int) record.size());
        IntStream.range(0, record.pieces()).forEach(piece -> bytes.put(record.piece(piece)));
        log.add(new Entry(stamp, bytes.array()));
    }

    MemoryMedium copy() {
        MemoryMedium copy = new MemoryMedium();
        copy.log.addAll(log);
        return copy;
    }

    @Override
    public Medium.Reader read() {
        List<Entry> entries = List.copyOf(log);
        return new Medium.Reader() {
            private int next;

            @Override
            public long[] checkpoints() {
                return entries.isEmpty() ? new long[0] : new long[] {1};
            }

            @Override
            public long lastSequence() {
                return entries.size();
            }

            @Override
            public Stamp seek(long checkpoint, RecordBuffer into) {
                next = 0;
                return next(into);
            }

            @Override
            public Stamp next(RecordBuffer into) {
                if (next == entries.size()) {
                    return null;
                }
                Entry entry = entries.get(next++);
                into.clear();
                while (into.size() < entry.bytes.length) {
                    int at = (int) into.size();
                    ByteBuffer room = into.extend(entry.bytes.length - at);
                    room.put(entry.bytes, at, room.remaining());
                }
                return entry.stamp;
            }

            @Override
            public DamageException damage(SaveException cause) {
                return new DamageException("memory", next, cause.getMessage(), cause);
            }

            @Override
            public long bytes() {
                return entries.stream().mapToLong(entry -> entry.bytes.length).sum();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Medium.Writer write() {
        int mine = supersede();
        return new Medium.Writer() {
            @Override
            public void resume(Consumer<Medium.Reader> recovery) {
                recovery.accept(read());
            }

            @Override
            public long reset(long revision, long tick, RecordBuffer whole) {
                add(mine, new Stamp(1, revision, tick), whole);
                return 1;
            }

            @Override
            public void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed) {
                add(mine, new Stamp(sequence, revision, tick), record);
            }

            @Override
            public void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes) {}

            @Override
            public void close() {}
        };
    }
}
