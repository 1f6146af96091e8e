package dev.throng.world;

import dev.throng.spatial.SpatialView;

/**
 * A {@link Space} as it was at one fence. Its own queries are of the realm of the view that it was acquired from. Close
 * it, so that its memory can be reused.
 */
public interface FrozenSpace extends SpatialView, AutoCloseable {
    /** Returns the tick that it shows. */
    long tick();

    /** Returns the view of a realm, which is empty if there was none. It is valid until this is closed. */
    SpatialView inRealm(int realm);

    /** Lets go of it. Closing twice does no harm. */
    @Override
    void close();
}
