package dev.throng.world;

/** A change that runs at a fence, can read everything, and applies wholly or not at all. */
@FunctionalInterface
public interface Action {
    /**
     * Stages the change, on the world's thread. If this throws, nothing is applied.
     *
     * @param edit reads and writes by entity, which see each other
     * @param world for queries. It cannot be changed here, and does not show what the edit has staged.
     */
    void run(Edit edit, World world);
}
