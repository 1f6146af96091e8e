package dev.throng.spatial.embed;

import java.util.function.LongPredicate;

/**
 * A query on its way to an index. A view that forwards it may narrow it first:
 *
 * <pre>{@code
 * public void answer(Inquiry query) {
 *     query.narrow(hasComponents);
 *     index.answer(query);
 * }
 * }</pre>
 *
 * <p>It is valid only during the call that it is passed to.
 */
public interface Inquiry {
    /** Also requires each item's key to pass a test. Tests add up, and the caller's filter is not changed. */
    void narrow(LongPredicate test);
}
