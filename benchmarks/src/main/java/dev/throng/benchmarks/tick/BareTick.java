package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.Trial;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The tick on bare arrays and one thread, as a limit. It knows the scene, and has no handles, layers, change tracking or saving.
 * Every few ticks the rows take the order of the grid, so that sorting them into it streams.
 */
abstract class BareTick implements Trial {
    static final int CELL_WIDTH = 8;
    static final int CELL_HEIGHT = 32;

    /** Two boxes touch if their centres are no farther apart along either axis. */
    static final float REACH = 2 * Swarm.HALF_SIZE;

    /** Loops work on so many rows at a time, and may read this far past the last. */
    static final int BLOCK = 1024;

    private static final int TICKS_A_SORT = 8;

    final int count;
    final float side;

    /** A row of cells has an empty one at each end. */
    final int stride;

    // By row. A scout's id has its sign bit set.
    float[] x, y, velocityX, velocityY;
    final int[] ids, cells;

    // By slot, and the first slot of each cell.
    final float[] gridX, gridY;
    final int[] gridIds, starts;

    private final int[] rowOfSlot;
    private float[] spare;
    private int ticks;

    BareTick(Boxes boxes) {
        count = boxes.crowd.count;
        side = boxes.side();
        stride = (int) side / CELL_WIDTH + 3;
        int length = count + BLOCK;
        x = Arrays.copyOf(boxes.crowd.x, length);
        y = Arrays.copyOf(boxes.crowd.y, length);
        velocityX = Arrays.copyOf(boxes.velocityX, length);
        velocityY = Arrays.copyOf(boxes.velocityY, length);
        ids = IntStream.range(0, length)
                .map(id -> id % Swarm.BOXES_A_SCOUT == 0 ? id | Integer.MIN_VALUE : id)
                .toArray();
        cells = new int[length];
        gridX = new float[length];
        gridY = new float[length];
        gridIds = new int[length];
        starts = new int[stride * ((int) side / CELL_HEIGHT + 2) + 2];
        rowOfSlot = new int[count];
        spare = new float[length];
    }

    /** Returns the form that has the same instructions to work with as Throng's kernel. */
    static Trial of(Boxes boxes) {
        if (KernelChoice.current() == KernelChoice.SCALAR) {
            return new ScalarBareTick(boxes);
        }
        try {
            // Only a JDK with the Vector API compiles it.
            return Class.forName(BareTick.class.getPackageName() + ".VectorBareTick")
                    .asSubclass(BareTick.class)
                    .getDeclaredConstructor(Boxes.class)
                    .newInstance(boxes);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The vector form of the bare tick was not built: " + e, e);
        }
    }

    /** Moves some rows, and finds their cells. */
    abstract void move(int from, int to);

    /** Sums the products of the ids of the pairs whose first slot is among some, which are in one row of cells. */
    abstract long pairs(int from, int to, int row);

    /** Sums the ids that the scouts among some slots see. */
    abstract long sightings(int from, int to);

    /** Sums the ids of those among some slots that a scout sees. */
    abstract long seen(float scoutX, float scoutY, int from, int to);

    @Override
    public final long run() {
        for (int from = 0; from < count; from += BLOCK) {
            move(from, Math.min(count, from + BLOCK));
        }
        fillGrid();
        long sum = 0;
        for (int row = 0; row <= (int) side / CELL_HEIGHT; row++) {
            for (int from = starts[row * stride], end = starts[(row + 1) * stride]; from < end; from += BLOCK) {
                sum += pairs(from, Math.min(end, from + BLOCK), row);
            }
        }
        for (int from = 0; from < count; from += BLOCK) {
            sum += sightings(from, Math.min(count, from + BLOCK));
        }
        if (ticks++ % TICKS_A_SORT == 0) {
            sortRows();
        }
        return sum;
    }

    static int column(float x) {
        return (int) x / CELL_WIDTH + 1;
    }

    final long id(int slot) {
        return gridIds[slot] & Integer.MAX_VALUE;
    }

    final long look(int scout) {
        float scoutX = gridX[scout];
        float scoutY = gridY[scout];
        float range = Swarm.SIGHT + Swarm.HALF_SIZE;
        int left = column(Math.max(0, scoutX - range));
        int right = column(Math.min(side, scoutX + range)) + 1;
        int lastRow = (int) Math.min(side, scoutY + range) / CELL_HEIGHT;
        long sum = 0;
        for (int row = (int) Math.max(0, scoutY - range) / CELL_HEIGHT; row <= lastRow; row++) {
            sum += seen(scoutX, scoutY, starts[row * stride + left], starts[row * stride + right]);
        }
        return sum;
    }

    /** Each cell's next slot is kept one place on, where it ends up as the start of the following cell. */
    private void fillGrid() {
        int[] next = starts;
        int[] cells = this.cells;
        Arrays.fill(next, 0);
        for (int row = 0; row < count; row++) {
            next[cells[row] + 1]++;
        }
        for (int at = 0, slot = 0; at < next.length; at++) {
            slot += next[at];
            next[at] = slot - next[at];
        }
        place(x, y, ids, cells, next);
    }

    private void place(float[] x, float[] y, int[] ids, int[] cells, int[] next) {
        for (int row = 0; row < count; row++) {
            int slot = next[cells[row] + 1]++;
            gridX[slot] = x[row];
            gridY[slot] = y[row];
            gridIds[slot] = ids[row];
        }
    }

    private void sortRows() {
        for (int row = 0; row < count; row++) {
            rowOfSlot[starts[cells[row]]++] = row;
        }
        System.arraycopy(gridX, 0, x, 0, count);
        System.arraycopy(gridY, 0, y, 0, count);
        System.arraycopy(gridIds, 0, ids, 0, count);
        velocityX = inGridOrder(velocityX);
        velocityY = inGridOrder(velocityY);
    }

    private float[] inGridOrder(float[] column) {
        float[] sorted = spare;
        for (int slot = 0; slot < count; slot++) {
            sorted[slot] = column[rowOfSlot[slot]];
        }
        spare = column;
        return sorted;
    }
}
