package dev.throng.world.persist;

import static java.util.Objects.requireNonNull;

import dev.throng.world.worker.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The large copies into a record, which wait until it is finished so that the workers can share them. */
final class BulkCopies implements Workers.Job {
    /** Fewer cells are copied at once. */
    static final int LEAST_CELLS = 4096;

    private static final class Copy {
        @Nullable
        Chunk chunk;

        @Nullable
        Object source;

        int at, from, count;
    }

    private final Workers workers;
    private final List<Copy> copies = new ArrayList<>();
    private int size;

    BulkCopies(Workers workers) {
        this.workers = workers;
    }

    /** Takes the arguments of {@link Chunk#put}. The source must stay as it is until {@link #finish}. */
    void add(Chunk chunk, int at, Object source, int from, int count) {
        if (size == copies.size()) {
            copies.add(new Copy());
        }
        Copy copy = copies.get(size++);
        copy.chunk = chunk;
        copy.at = at;
        copy.source = source;
        copy.from = from;
        copy.count = count;
    }

    /** Forgets those of a record that was given up. */
    void clear() {
        size = 0;
    }

    void finish() {
        workers.run(this, size);
        size = 0;
    }

    @Override
    public void run(int task, int worker) {
        Copy copy = copies.get(task);
        requireNonNull(copy.chunk).put(copy.at, requireNonNull(copy.source), copy.from, copy.count);
        copy.chunk = null;
        copy.source = null;
    }
}
