package dev.throng.world;

/** Hears that an entity gained a component or is about to lose it. */
@FunctionalInterface
public interface EntityListener {
    /** Is called on the world's thread while the entity has the component. It may read the world, but not change it. */
    void on(World world, long entity);
}
