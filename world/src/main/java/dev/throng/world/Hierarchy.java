package dev.throng.world;

/**
 * Parents and children, to read. Children keep the order in which they were given their parent. Where there is no such
 * relative, the answer is {@link Entity#NONE}.
 */
public interface Hierarchy {
    /** Returns an entity's parent. */
    long parent(long entity);

    /** Returns an entity's first child. */
    long firstChild(long entity);

    /** Returns the next child of the entity's parent. */
    long nextSibling(long entity);

    /** Returns the number of an entity's ancestors. */
    int depth(long entity);
}
