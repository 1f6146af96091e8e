package dev.throng.world.query;

import dev.throng.collections.LongList;
import dev.throng.world.column.Block;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Slices;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a query matches, as segments. A segment is a run of neighbouring rows, or neighbouring clusters that
 * each have a match and a mask. Segments are also counted in clusters, which is the unit in which work is split.
 */
public final class RowPlan {
    private Table[] tables = new Table[0];
    private int[] froms = new int[0];
    private int[] tos = new int[0];
    private boolean[] runs = new boolean[0];
    private int[] firstClusters = new int[0];
    /** By cluster of the plan, for the segments that are not runs. */
    private long[] masks = new long[0];

    private int size;
    private int clusters;
    private int count;

    public int size() {
        return size;
    }

    public int clusters() {
        return clusters;
    }

    /** Returns the number of rows. */
    public int count() {
        return count;
    }

    public Table table(int segment) {
        return tables[segment];
    }

    public int from(int segment) {
        return froms[segment];
    }

    public int to(int segment) {
        return tos[segment];
    }

    public boolean isRun(int segment) {
        return runs[segment];
    }

    /** Returns, by cluster of the plan, the rows of those that are not part of a run. */
    public long[] masks() {
        return masks;
    }

    /** Returns the number of clusters before a segment. */
    public int firstCluster(int segment) {
        return firstClusters[segment];
    }

    /** Returns the segment that holds a cluster. */
    public int segmentOf(int cluster) {
        int found = Arrays.binarySearch(firstClusters, 0, size, cluster);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns a segment's rows in one cluster of its table. */
    public long rows(int segment, int word) {
        if (!runs[segment]) {
            return masks[firstClusters[segment] + word - (froms[segment] >>> 6)];
        }
        int first = word << 6;
        return Mask.lowest(tos[segment] - first) & ~Mask.lowest(Math.max(0, froms[segment] - first));
    }

    public void clear() {
        size = 0;
        clusters = 0;
        count = 0;
    }

    /**
     * Becomes the plan of the matches, in the order of rows.
     *
     * @param pending if given, only rows in this plane count
     * @param slices if given, only the entities of its picked slice count
     */
    public void find(Matcher matcher, @Nullable Plane pending, @Nullable Slices slices) {
        clear();
        List<Table> candidates = matcher.candidates();
        for (int i = 0; i < candidates.size(); i++) {
            Table table = candidates.get(i);
            if (table.size() > 0 && (pending == null || pending.count(table) > 0) && matcher.enter(table)) {
                findIn(table, matcher, pending, slices);
            }
        }
    }

    private void findIn(Table table, Matcher matcher, @Nullable Plane pending, @Nullable Slices slices) {
        Mask waiting = pending == null || pending.count(table) == table.size() ? null : pending.find(table);
        if (slices != null) {
            slices.enter(table);
        }
        if (waiting == null && slices == null && matcher.matchesAll()) {
            addRun(table, 0, table.size());
            return;
        }
        Mask leader = matcher.leader(table, waiting);
        if (leader == null || leader.count() >= table.words()) {
            sweep(matcher, table, waiting, slices);
            return;
        }
        for (int word = leader.nextWord(0); word >= 0; word = leader.nextWord(word + 1)) {
            long rows = narrow(matcher.word(table, word), word, waiting, slices);
            if (rows != 0) {
                reserveMasks(1);
                masks[clusters] = rows;
                count += Long.bitCount(rows);
                addClusters(table, word, word + 1);
            }
        }
    }

    /** Adds a table's matches, where most of its clusters may have some. */
    private void sweep(Matcher matcher, Table table, @Nullable Mask waiting, @Nullable Slices slices) {
        int words = table.words();
        int offset = clusters;
        reserveMasks(words);
        matcher.allWords(table, masks, offset);
        // The masks close up over those that are empty, each of which ends a segment.
        for (int word = 0; word < words; word++) {
            int first = word;
            int matches = 0;
            for (; word < words; word++) {
                long rows = narrow(masks[offset + word], word, waiting, slices);
                if (rows == 0) {
                    break;
                }
                masks[clusters + word - first] = rows;
                matches += Long.bitCount(rows);
            }
            if (word > first) {
                count += matches;
                addClusters(table, first, word);
            }
        }
    }

    private static long narrow(long rows, int word, @Nullable Mask waiting, @Nullable Slices slices) {
        long due = waiting == null ? rows : rows & waiting.word(word);
        return slices == null ? due : due & slices.word(word);
    }

    private void reserveMasks(int more) {
        if (clusters + more > masks.length) {
            masks = Arrays.copyOf(masks, Block.grown(masks.length, clusters + more));
        }
    }

    /** Adds neighbouring clusters, whose masks are in place already. */
    private void addClusters(Table table, int firstWord, int endWord) {
        if (!continues(table, firstWord << 6, false)) {
            add(table, firstWord << 6, false);
        }
        tos[size - 1] = endWord << 6;
        clusters += endWord - firstWord;
    }

    private boolean continues(Table table, int from, boolean run) {
        int last = size - 1;
        return last >= 0 && tos[last] == from && tables[last] == table && runs[last] == run;
    }

    public void addRun(Table table, int from, int to) {
        if (!continues(table, from, true)) {
            add(table, from, true);
        }
        int last = size - 1;
        tos[last] = to;
        count += to - from;
        clusters = firstClusters[last] + ((to + 63) >>> 6) - (froms[last] >>> 6);
    }

    private void add(Table table, int from, boolean run) {
        if (size == tables.length) {
            int capacity = Block.grown(size, size + 1);
            tables = Arrays.copyOf(tables, capacity);
            froms = Arrays.copyOf(froms, capacity);
            tos = Arrays.copyOf(tos, capacity);
            runs = Arrays.copyOf(runs, capacity);
            firstClusters = Arrays.copyOf(firstClusters, capacity);
        }
        tables[size] = table;
        froms[size] = from;
        runs[size] = run;
        firstClusters[size++] = clusters;
    }

    /** Sets the planned rows in a plane; or, if asked, every occupied row of their clusters. */
    public void mark(Plane plane, boolean wholeClusters) {
        for (int segment = 0; segment < size; segment++) {
            Table table = tables[segment];
            Mask mask = plane.in(table);
            if (wholeClusters) {
                mask.setRange(froms[segment] & ~63, Math.min(table.size(), (tos[segment] + 63) & ~63));
            } else if (runs[segment]) {
                mask.setRange(froms[segment], tos[segment]);
            } else {
                for (int word = froms[segment] >>> 6; word << 6 < tos[segment]; word++) {
                    mask.or(word, rows(segment, word));
                }
            }
        }
    }

    public void unmark(Plane plane) {
        for (int segment = 0; segment < size; segment++) {
            Mask mask = plane.in(tables[segment]);
            if (runs[segment]) {
                mask.clearRange(froms[segment], tos[segment]);
            } else {
                for (int word = froms[segment] >>> 6; word << 6 < tos[segment]; word++) {
                    mask.andNot(word, rows(segment, word));
                }
            }
        }
    }

    /** Replaces the list's content with the planned entities. */
    public LongList entities(LongList into) {
        into.clear();
        into.ensureCapacity(count);
        for (int segment = 0; segment < size; segment++) {
            for (int word = froms[segment] >>> 6; word << 6 < tos[segment]; word++) {
                for (long left = rows(segment, word); left != 0; left &= left - 1) {
                    into.add(tables[segment].entity((word << 6) + Long.numberOfTrailingZeros(left)));
                }
            }
        }
        return into;
    }
}
