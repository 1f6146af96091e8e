package dev.throng.spatial.search;

import dev.throng.spatial.Wrapping;
import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.shape.RoundedBox;
import org.jspecify.annotations.Nullable;

/**
 * Adds to the plain pairs those that meet only across an edge of a wrapping world. Of two such items, one at least comes within half
 * of the distance of an edge. Those are few, and each asks for the neighbours of its images.
 */
public final class WrappedPairSearch {
    /** Which of the neighbours that are at an edge themselves an item pairs with. The others will ask for it in their turn. */
    private enum AtEdge {
        ALL,
        HIGHER_IDS,
        NONE
    }

    private final Candidates candidates;
    private final FoundPairs found;
    private final Images images = new Images();
    private final RoundedBox item = new RoundedBox();
    private final RoundedBox image = new RoundedBox();
    private final RoundedBox cover = new RoundedBox();
    private final RoundedBox other = new RoundedBox();
    private final double[] laps = new double[3];
    private int[] slots = ArraySizes.NO_INTS;
    private Wrapping wrapping = Wrapping.NONE;
    private double distance;

    /** Whether the lower id goes first, and not the item of the view that was asked. */
    private boolean ordered;

    public WrappedPairSearch(Candidates candidates, FoundPairs found) {
        this.candidates = candidates;
        this.found = found;
    }

    public WrappedPairSearch begin(Wrapping wrapping, double distance) {
        this.wrapping = wrapping;
        this.distance = distance;
        return this;
    }

    /** Adds the pairs within one index, across to a second, and within that. */
    public void among(
            SearchedIndex moving, @Nullable SearchedIndex fixed, boolean fixedPairs, FilterConditions conditions) {
        ordered = true;
        ask(moving, conditions, moving, conditions, AtEdge.HIGHER_IDS);
        if (fixed != null) {
            ask(moving, conditions, fixed, conditions, AtEdge.ALL);
            ask(fixed, conditions, moving, conditions, AtEdge.NONE);
            if (fixedPairs) {
                ask(fixed, conditions, fixed, conditions, AtEdge.HIGHER_IDS);
            }
        }
    }

    /** Adds the pairs of an item of one index and an item of another. */
    public void across(SearchedIndex first, FilterConditions ofFirst, SearchedIndex second, FilterConditions ofSecond) {
        ordered = false;
        ask(first, ofFirst, second, ofSecond, AtEdge.ALL);
        ask(second, ofSecond, first, ofFirst, AtEdge.NONE);
    }

    /** Has each item of an index that is at an edge ask a target. */
    private void ask(
            SearchedIndex index, FilterConditions own, SearchedIndex target, FilterConditions theirs, AtEdge rule) {
        if (own.excludes(index.items) || theirs.excludes(target.items) || distance == Double.POSITIVE_INFINITY) {
            return;
        }
        for (int edge = 0; edge < 6; edge++) {
            int count = wrapping.wraps(edge / 2) ? findAt(edge, index, own) : 0;
            for (int i = 0; i < count; i++) {
                int row = index.packed.rows[slots[i]];
                if (row >= 0
                        && firstEdge(index.packed.load(slots[i], own.centres, item)) == edge
                        && own.passes(index.items, row)) {
                    pairImages(index.items, row, target, theirs, rule);
                }
            }
        }
    }

    /** Puts in {@link #slots} those that may be at an edge: 0 and 1 are the low and high ends of x, and so on. */
    private int findAt(int edge, SearchedIndex index, FilterConditions conditions) {
        int axis = edge / 2;
        double size = wrapping.size(axis);
        double depth = depth(axis) + size * Images.SLACK;
        index.items
                .bounds
                .enclosing(cover)
                .setAlong(axis, edge % 2 == 0 ? 0 : size - depth, edge % 2 == 0 ? depth : size);
        candidates.locate(index, cover, conditions);
        int count = candidates.test(index);
        slots = ArraySizes.atLeast(slots, count);
        System.arraycopy(candidates.slots, 0, slots, 0, count);
        return count;
    }

    private double depth(int axis) {
        double size = wrapping.size(axis);
        return Math.min(distance / 2, size) + size * Images.SLACK;
    }

    /** Returns the first edge that a shape is at, or -1. */
    private int firstEdge(RoundedBox shape) {
        for (int axis = 0; axis < 3; axis++) {
            if (wrapping.wraps(axis) && shape.min(axis) - shape.radius <= depth(axis)) {
                return 2 * axis;
            } else if (wrapping.wraps(axis) && shape.max(axis) + shape.radius >= wrapping.size(axis) - depth(axis)) {
                return 2 * axis + 1;
            }
        }
        return -1;
    }

    /** Pairs the item that is loaded. Only its centre decides which of its images is the nearest to another item. */
    private void pairImages(Items items, int row, SearchedIndex target, FilterConditions theirs, AtEdge rule) {
        double half = Math.max(item.maxX - item.minX, Math.max(item.maxY - item.minY, item.maxZ - item.minZ)) / 2;
        cover.ball(items.centre(row, 0), items.centre(row, 1), items.centre(row, 2), half + item.radius + distance);
        int count = (int) images.find(wrapping, cover, Images.largest(target, null));
        for (int number = 0; number < count; number++) {
            images.get(wrapping, number, item, laps, image);
            if (laps[0] != 0 || laps[1] != 0 || laps[2] != 0) {
                pairImage(items, row, target, theirs, rule);
            }
        }
    }

    private void pairImage(Items items, int row, SearchedIndex target, FilterConditions theirs, AtEdge rule) {
        Items others = target.items;
        int id = items.ids.idOf(row);
        cover.set(image).radius += distance;
        candidates.locate(target, cover, theirs);
        int count = candidates.test(target);
        found.reserve(count);
        for (int i = 0; i < count; i++) {
            int otherRow = target.packed.rows[candidates.slots[i]];
            if (otherRow < 0 || !isNearestImage(items, row, others, otherRow)) {
                continue;
            }
            int otherId = others.ids.idOf(otherRow);
            target.packed.load(candidates.slots[i], theirs.centres, other);
            if (image.isWithin(other, distance)
                    && !item.isWithin(other, distance)
                    && (rule == AtEdge.ALL || (rule == AtEdge.HIGHER_IDS && id < otherId) || firstEdge(other) < 0)
                    && theirs.passes(others, otherRow)) {
                if (rule == AtEdge.NONE) {
                    found.add(otherId, others.key(otherRow), id, items.key(row), ordered);
                } else {
                    found.add(id, items.key(row), otherId, others.key(otherRow), ordered);
                }
            }
        }
    }

    private boolean isNearestImage(Items items, int row, Items others, int otherRow) {
        for (int axis = 0; axis < 3; axis++) {
            double size = wrapping.size(axis);
            double ahead = items.centre(row, axis) - others.centre(otherRow, axis);
            if (laps[axis] != (Math.abs(ahead) > size / 2 ? Math.copySign(size, ahead) : 0)) {
                return false;
            }
        }
        return true;
    }
}
