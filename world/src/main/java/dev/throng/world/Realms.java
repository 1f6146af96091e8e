package dev.throng.world;

/**
 * The separate spaces of one world, such as dungeons or ships. Realm 0 always exists. A realm's number is not used
 * again once it is dropped.
 */
public interface Realms {
    /** Makes an empty realm, and returns its number. */
    int create();

    /** Destroys a realm's entities, with their descendants, and then the realm. */
    void drop(int realm);

    /** Says whether the realm was made and not dropped. */
    boolean exists(int realm);

    /** Returns the numbers of all realms, in rising order. */
    int[] all();

    /** Hides a realm's entities from systems and queries, and stops its timers. They can still be reached by handle. */
    void sleep(int realm);

    /** Undoes {@link #sleep}. */
    void wake(int realm);

    /** Says whether the realm sleeps. */
    boolean isAsleep(int realm);

    /** Returns the realm that an entity is in. */
    int of(long entity);

    /** Moves an entity and its descendants to a realm, as {@link Mutations#moveToRealm} does. */
    void move(long entity, int realm);
}
