/**
 * The fence that ends each tick, and what comes in there: actions, transactions and reads from other threads.
 *
 * <p>An edit is staged in an {@code EditDraft} as its net effect, checked against all that the world could refuse, and
 * only then applied. So it applies wholly or not at all.
 *
 * <p>A published version never changes, and only the thread that holds the {@code TickLock} touches the world. It may
 * use {@code schedule} and the layers below that.
 */
package dev.throng.world.transaction;
