package dev.throng.benchmarks.entities;

import java.util.function.LongSupplier;

/**
 * A new world of one entity library, told how many entities to expect. Each method is a whole loop in that library's
 * fastest idiom, and leaves no work pending.
 */
interface Population extends AutoCloseable {
    /** The number of marker components, whose combinations make 32 tables. */
    int MARKERS = 5;

    /** Spawns each member in turn with a position and a velocity, and keeps no handles. */
    void spawn(Crowd crowd);

    /** The same, all at once where the library can. */
    default void spawnInBulk(Crowd crowd) {
        spawn(crowd);
    }

    /** Spawns every member and keeps the handles, which the methods that take members need. */
    void enrol(Crowd crowd);

    /** Destroys these members, then spawns them anew. */
    void replace(Crowd crowd, int[] members);

    void mark(int marker, int[] members);

    void freeze(int[] members);

    /** Returns a step of {@code p += v * dt} for all that are not frozen. */
    Runnable movement();

    /** Adds a component to every member, whose points are the member's number. */
    void addHealth();

    void removeHealth();

    boolean hasHealth(int member);

    /** Returns a loop that sums the points of these members, whose handles it has laid out in this order. */
    LongSupplier healthReader(int[] members);

    /** Destroys every member in turn. */
    void destroy();

    /** The sum of {@link Crowd#checksum} over the world's entities. */
    long checksum();

    @Override
    default void close() {}
}
