package dev.throng.spatial.item;

import dev.throng.spatial.task.TaskRunner;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts a large batch on several threads. The threads do what changes nothing that they share: they find the rows that are
 * plainly valid, and overwrite the items that are there already. The caller does the rest. No id may come twice. The
 * benchmark tick-workers holds this.
 */
final class ParallelPut {
    private static final int BLOCKS_A_PART = 64;
    private static final int PART = BLOCKS_A_PART * BulkPut.BLOCK;
    /** Fewer rows are put before a thread has woken. */
    static final int WORTHWHILE = 2 * PART;

    private final BulkPut batch;
    private final IntConsumer checkPart = this::checkPart;
    private final IntConsumer writePart = this::writePart;

    /** For each part, a bit for each block that is left to the caller. */
    private long[] left = ArraySizes.NO_LONGS;

    private @Nullable Items items;
    private int from;
    private int to;

    ParallelPut(BulkPut batch) {
        this.batch = batch;
    }

    void check(Items items, int from, int to, TaskRunner runner) {
        for (int part = 0, parts = run(checkPart, items, from, to, runner); part < parts; part++) {
            if (left[part] != 0) {
                batch.checkRows(items, start(part, 0), start(part + 1, 0));
            }
        }
    }

    void write(Items items, int from, int to, TaskRunner runner) {
        for (int part = 0, parts = run(writePart, items, from, to, runner); part < parts; part++) {
            for (long blocks = left[part]; blocks != 0; blocks &= blocks - 1) {
                int block = Long.numberOfTrailingZeros(blocks);
                batch.write(items, start(part, block), start(part, block + 1));
            }
        }
    }

    /** Runs a job on each part, and returns their number. */
    private int run(IntConsumer job, Items items, int from, int to, TaskRunner runner) {
        int parts = (to - from - 1) / PART + 1;
        left = left.length < parts ? new long[ArraySizes.ample(parts)] : left;
        this.items = items;
        this.from = from;
        this.to = to;
        try {
            runner.run(job, parts);
        } finally {
            this.items = null;
        }
        return parts;
    }

    private int start(int part, int block) {
        return (int) Math.min(to, from + (long) part * PART + (long) block * BulkPut.BLOCK);
    }

    private void checkPart(int part) {
        left[part] = items != null && batch.isPlainlyValid(items, start(part, 0), start(part + 1, 0)) ? 0 : -1;
    }

    private void writePart(int part) {
        long blocks = 0;
        if (items != null && !batch.replaceRun(items, start(part, 0), start(part + 1, 0))) {
            for (int block = 0; block < BLOCKS_A_PART && start(part, block) < to; block++) {
                blocks |= batch.replaceAll(items, start(part, block), start(part, block + 1)) ? 0 : 1L << block;
            }
        }
        left[part] = blocks;
    }
}
