package dev.throng.spatial.layout;

import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;

/**
 * The order of an owner's rows, which a large grid keeps within each cell in place of that of the ids. A stable sort of those
 * rows then needs no further work.
 *
 * @param leastItems how many items a grid must be tuned for to follow it
 * @param comparison of two ids
 * @param traversal passes the ids on in order
 */
public record ItemOrder(int leastItems, IntBinaryOperator comparison, Consumer<IntConsumer> traversal) {
    public boolean appliesTo(Tuning tuning) {
        return tuning.isGrid() && tuning.size >= leastItems;
    }
}
