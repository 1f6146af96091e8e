package dev.throng.world;

/** How an entity's row is found in a component's columns. No system depends on the choice. */
public enum Storage {
    /** {@link #DENSE} for tags and transient components, otherwise {@link #TABLE}. */
    DEFAULT,
    /** In the table of the entities with the same table components. Fastest to sweep; adding one moves the entity. */
    TABLE,
    /** At the entity's index, beside a presence bit. For what most entities have, or is added and removed often. */
    DENSE,
    /** In packed rows behind a hash. For what few of many have. */
    SPARSE
}
