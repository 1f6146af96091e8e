package dev.throng.cluster;

import dev.throng.cluster.assembly.ClusterFactories;
import dev.throng.collections.CheckReturnValue;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;

/** How a map is cut into zones of one size. It is immutable. Every tile uses the map's own coordinates. */
@CheckReturnValue
public interface Tiling {
    /**
     * Starts with one tile, for a map that spans from (0, 0) to (width, height). The outer tiles also own what lies beyond.
     *
     * @param x with y, {@code float} or {@code double} fields of one component
     */
    static Tiling over(Field<?> x, Field<?> y, double width, double height) {
        return ClusterFactories.tiling(x, y, width, height);
    }

    /** Moves the map's least corner. */
    Tiling origin(double x, double y);

    /** Sets the number of tiles along each axis. */
    Tiling grid(int columns, int rows);

    /** Lets an entity go this far past a border before it crosses, so that one on the line does not go to and fro. */
    Tiling slack(double distance);

    /**
     * Shows entities as {@link Ghost}s in the tiles that they are near.
     *
     * @param reach how far across a border queries must see
     * @param components what a ghost has besides its position. Only entities with one of these are shown; with none, all.
     */
    Tiling ghosts(double reach, ComponentType<?>... components);
}
