package dev.throng.world;

/** A spawn found the world at its capacity. */
public final class WorldFullException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** Makes one for a world of this capacity. */
    public WorldFullException(int capacity) {
        super("The world is full: its capacity is " + capacity
                + " entities. Use trySpawn to get Entity.NONE in place of this error, or resize the world.");
    }
}
