package dev.throng.world.grid;

import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.table.Mask;
import java.util.Arrays;

/** The members of each cell in one realm, or those of one group there. Entities go by their indexes. */
final class CellMembers {
    private static final int[] NONE = {};

    final OccupiedCells occupied;
    final MemberLinks links;

    private final int cells;

    /** For each cell, the first of its list plus one, and its length. It is made for the first member. */
    private int[] lists = NONE;

    private int size;

    CellMembers(int cells, MemberLinks links) {
        this.cells = cells;
        this.links = links;
        occupied = new OccupiedCells(cells);
    }

    int size() {
        return size;
    }

    void add(int id, int cell, int group) {
        if (lists.length == 0) {
            lists = new int[2 * cells];
        }
        links.link(id, cell, group, lists[2 * cell] - 1);
        lists[2 * cell] = id + 1;
        int before = lists[2 * cell + 1]++;
        occupied.change(cell, (before - 1) >>> 31);
        size++;
    }

    void remove(int id, int cell) {
        lists[2 * cell] = links.unlink(id, lists[2 * cell] - 1) + 1;
        int after = --lists[2 * cell + 1];
        occupied.change(cell, (after - 1) >> 31);
        size--;
    }

    int count(int cell) {
        return size == 0 ? 0 : lists[2 * cell + 1];
    }

    /** Says whether no cell has two members, so that counting bits counts members. */
    boolean isOneToACell() {
        return size == occupied.count();
    }

    /** Counts the members of a range of cells. */
    int count(int from, int to) {
        int count = 0;
        if (isOneToACell()) {
            for (int cell = from; cell < to; cell += Long.SIZE) {
                count += Long.bitCount(occupied.window(cell) & Mask.lowest(to - cell));
            }
        } else {
            for (int cell = from; cell < to; cell++) {
                count += lists[2 * cell + 1];
            }
        }
        return count;
    }

    /** Counts the members of a square of cells, less than 64 wide, while they are {@linkplain #isOneToACell one to a cell}. */
    int countSquare(int corner, int side, int width) {
        long columns = (1L << side) - 1;
        int count = 0;
        for (int row = 0, cell = corner; row < side; row++, cell += width) {
            count += Long.bitCount(occupied.window(cell) & columns);
        }
        return count;
    }

    private int head(int cell) {
        return occupied.has(cell) ? lists[2 * cell] - 1 : MemberLinks.END;
    }

    /** Returns the lowest index in a cell, or -1. */
    int lowest(int cell) {
        int lowest = head(cell);
        for (int id = lowest; id != MemberLinks.END; id = links.next(id)) {
            lowest = Math.min(lowest, id);
        }
        return lowest;
    }

    /** Returns the member that a random number picks, or -1. Each draws a lot of its own, so their order plays no part. */
    int pick(int cell, long random) {
        int winner = head(cell);
        if (winner != MemberLinks.END && count(cell) > 1) {
            long best = Lattice.derive(random, winner);
            for (int id = links.next(winner); id != MemberLinks.END; id = links.next(id)) {
                long lot = Lattice.derive(random, id);
                winner = lot < best ? id : winner;
                best = Math.min(best, lot);
            }
        }
        return winner;
    }

    /** Appends the indexes in a range of cells, those of each cell in rising order. */
    void collect(int from, int to, LongList into) {
        for (int start = from; start < to; start += Long.SIZE) {
            for (long left = occupied.window(start) & Mask.lowest(to - start); left != 0; left &= left - 1) {
                int cell = start + Long.numberOfTrailingZeros(left);
                int first = into.size();
                for (int id = lists[2 * cell] - 1; id != MemberLinks.END; id = links.next(id)) {
                    into.add(id);
                }
                sort(into, first);
            }
        }
    }

    /** Sorts the end of a list by Shell's method, which needs no memory and is an insertion sort for a few. */
    private static void sort(LongList list, int from) {
        int length = list.size() - from;
        for (int gap = length; gap > 1; ) {
            gap = gap < 12 ? 1 : (int) (gap * 5L / 11) | 1;
            for (int i = from + gap; i < from + length; i++) {
                long value = list.get(i);
                int at = i;
                for (; at - gap >= from && list.get(at - gap) > value; at -= gap) {
                    list.set(at, list.get(at - gap));
                }
                list.set(at, value);
            }
        }
    }

    /** Replaces each index in a list by its entity. */
    static LongList toHandles(LongList indexes, HandleTable handles) {
        for (int i = 0; i < indexes.size(); i++) {
            indexes.set(i, handles.handleAt((int) indexes.get(i)));
        }
        return indexes;
    }

    /** Forgets its members, whose links are cleared apart. */
    void clear() {
        if (size > 0) {
            Arrays.fill(lists, 0);
            occupied.clear();
            size = 0;
        }
    }

    void trim() {
        lists = size == 0 ? NONE : lists;
    }

    long bytes() {
        return 4L * lists.length + occupied.bytes();
    }

    /** Says whether the lists, their lengths and the bits agree. */
    boolean isConsistent() {
        int members = 0;
        int filled = 0;
        for (int cell = 0; cell < cells; cell++) {
            int length = 0;
            for (int id = head(cell); id != MemberLinks.END && length <= size; id = links.next(id)) {
                length += links.cell(id) == cell ? 1 : size + 1;
            }
            if (length != count(cell) || occupied.has(cell) != (length > 0)) {
                return false;
            }
            members += length;
            filled += Math.min(1, length);
        }
        return members == size && filled == occupied.count();
    }
}
