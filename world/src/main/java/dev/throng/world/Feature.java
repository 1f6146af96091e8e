package dev.throng.world;

/**
 * Spaces, systems and listeners that belong together, and join a world in one line through {@link WorldBuilder#with}. A
 * feature keeps its state in components and singletons, so that one can serve any number of worlds.
 */
@FunctionalInterface
public interface Feature {
    /** Adds its parts. */
    void addTo(WorldBuilder builder);
}
