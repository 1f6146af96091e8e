package dev.throng.world.persist;

import dev.throng.collections.IntList;

/** Some rows, as stretches of neighbours. */
public final class RowRuns {
    private final IntList bounds = new IntList();
    private int rows;

    public RowRuns clear() {
        bounds.clear();
        rows = 0;
        return this;
    }

    public RowRuns add(int from, int to) {
        if (!bounds.isEmpty() && bounds.last() == from) {
            bounds.set(bounds.size() - 1, to);
        } else if (from < to) {
            bounds.add(from);
            bounds.add(to);
        }
        rows += to - from;
        return this;
    }

    /** Adds the rows of a cluster. */
    public void addWord(int word, long bits) {
        for (long left = bits; left != 0; left &= left + (left & -left)) {
            int first = Long.numberOfTrailingZeros(left);
            int from = (word << 6) + first;
            add(from, from + Long.numberOfTrailingZeros(~(left >>> first)));
        }
    }

    public int size() {
        return bounds.size() / 2;
    }

    public int rows() {
        return rows;
    }

    public int from(int run) {
        return bounds.get(2 * run);
    }

    public int to(int run) {
        return bounds.get(2 * run + 1);
    }

    /** Says whether the rows, which must rise, include all of a stretch. */
    public boolean endsWith(int from, int to) {
        return from >= to || (size() > 0 && from(size() - 1) <= from && bounds.last() == to);
    }

    /** The rows must rise. */
    public void write(RecordOutput out) {
        out.number(size());
        for (int i = 0; i < bounds.size(); i++) {
            out.number(bounds.get(i) - (i == 0 ? 0L : bounds.get(i - 1)));
        }
    }

    public RowRuns read(RecordInput in, int end) {
        clear();
        int at = 0;
        for (int left = in.count("runs"); left > 0; left--) {
            int from = at + in.upTo((long) end - at, "a gap between rows");
            at = from + in.upTo((long) end - from, "a run of rows");
            add(from, at);
        }
        return this;
    }
}
