package dev.throng.world;

import dev.throng.collections.LongList;

/**
 * Finds the entities whose {@link Link} field holds a target, in time proportional to their number. They come once each, by
 * entity index; children come in their own order. It covers every realm, and disabled components too.
 *
 * <p>A system sees the links as they were when it started. Between ticks they are always current. A dead entity has no holders.
 */
public interface Backlinks {
    /** Replaces the list's content with the holders of links to a target, and returns it. */
    LongList holders(long target, LongList into);

    /** Returns the number of holders. */
    int count(long target);

    /** Returns the first holder, or {@link Entity#NONE}. */
    long first(long target);
}
