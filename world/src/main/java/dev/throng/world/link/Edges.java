package dev.throng.world.link;

import dev.throng.collections.IntIntMap;
import dev.throng.world.column.Block;
import java.util.Arrays;

/**
 * A directed graph over entity indexes. Each edge is in two circular, doubly linked lists, its holder's and its target's, so it
 * is added and removed in constant time. Edges are numbered from 1, and their numbers are used again.
 */
final class Edges {
    static final int NONE = 0;

    // An edge is six ints: these three for its holder, and then for its target.
    private static final int ENTITY = 0;
    private static final int NEXT = 1;
    private static final int PREVIOUS = 2;
    private static final int STRIDE = 6;

    final End holders;
    final End targets;

    private int[] cells = {};
    private int used = 1;
    private int free = NONE;
    private int count;

    /** @param sparse whether few entities have edges, so that a hash should lead to them in place of an array */
    Edges(boolean sparse) {
        holders = new End(0, sparse);
        targets = new End(STRIDE / 2, sparse);
    }

    /** The lists of one end of the edges. */
    final class End {
        private final int offset;
        private final boolean sparse;
        private final IntIntMap sparseFirsts = new IntIntMap();
        private int[] firsts = {};

        private End(int offset, boolean sparse) {
            this.offset = offset;
            this.sparse = sparse;
        }

        /** Returns the index of the entity at this end of an edge. */
        int of(int edge) {
            return cells[edge * STRIDE + offset + ENTITY];
        }

        int first(int entity) {
            return sparse ? sparseFirsts.get(entity, NONE) : entity < firsts.length ? firsts[entity] : NONE;
        }

        int last(int entity) {
            int first = first(entity);
            return first == NONE ? NONE : cells[first * STRIDE + offset + PREVIOUS];
        }

        /** Returns the edge after one, in the list that starts with another; or none. */
        int next(int edge, int first) {
            int next = cells[edge * STRIDE + offset + NEXT];
            return next == first ? NONE : next;
        }

        private void setFirst(int entity, int edge) {
            if (!sparse) {
                firsts =
                        entity < firsts.length ? firsts : Arrays.copyOf(firsts, Block.grown(firsts.length, entity + 1));
                firsts[entity] = edge;
            } else if (edge == NONE) {
                sparseFirsts.remove(entity);
            } else {
                sparseFirsts.put(entity, edge);
            }
        }

        private void append(int entity, int edge) {
            int first = first(entity);
            cells[edge * STRIDE + offset + ENTITY] = entity;
            if (first == NONE) {
                setFirst(entity, edge);
                join(edge, edge);
            } else {
                join(cells[first * STRIDE + offset + PREVIOUS], edge);
                join(edge, first);
            }
        }

        private void join(int edge, int next) {
            cells[edge * STRIDE + offset + NEXT] = next;
            cells[next * STRIDE + offset + PREVIOUS] = edge;
        }

        private void remove(int edge) {
            int next = cells[edge * STRIDE + offset + NEXT];
            if (next == edge) {
                setFirst(of(edge), NONE);
                return;
            }
            join(cells[edge * STRIDE + offset + PREVIOUS], next);
            if (first(of(edge)) == edge) {
                setFirst(of(edge), next);
            }
        }

        private void clear() {
            sparseFirsts.clear();
            Arrays.fill(firsts, NONE);
        }

        private void release() {
            sparseFirsts.trim();
            firsts = new int[0];
        }
    }

    /** Adds an edge at the end of both its lists. */
    void add(int holder, int target) {
        int edge = free;
        if (edge != NONE) {
            free = cells[edge * STRIDE];
        } else {
            edge = used++;
            if (used * STRIDE > cells.length) {
                cells = Arrays.copyOf(cells, Math.multiplyExact(Block.grown(cells.length / STRIDE, used), STRIDE));
            }
        }
        holders.append(holder, edge);
        targets.append(target, edge);
        count++;
    }

    void remove(int edge) {
        holders.remove(edge);
        targets.remove(edge);
        cells[edge * STRIDE] = free;
        free = edge;
        count--;
    }

    void removeAllOf(int holder) {
        for (int edge = holders.first(holder); edge != NONE; edge = holders.first(holder)) {
            remove(edge);
        }
    }

    int count() {
        return count;
    }

    void clear() {
        holders.clear();
        targets.clear();
        used = 1;
        free = NONE;
        count = 0;
    }

    /** Removes every edge, and gives back the memory. */
    void release() {
        clear();
        holders.release();
        targets.release();
        cells = new int[0];
    }

    long bytes() {
        return 4L * (cells.length + holders.firsts.length + targets.firsts.length)
                + holders.sparseFirsts.bytes()
                + targets.sparseFirsts.bytes();
    }
}
