package dev.throng.game.path;

/** Keeps something that is computed from a map up to date, for any number of threads that read it. */
final class MapFollower {
    private final TileMap map;
    private final Runnable computation;

    /** The version of the map that the results are for. It is written after them, which publishes them. */
    private volatile long computed = -1;

    /** The version of the map at the last {@link #refresh} or {@link #restart}. */
    private long reported;

    MapFollower(TileMap map, Runnable computation) {
        this.map = map;
        this.computation = computation;
    }

    /** Computes if the map has changed. */
    void follow() {
        if (computed != map.version()) {
            computeOnce();
        }
    }

    /** Of the threads that find the results out of date, the first computes them and the others wait. */
    private synchronized void computeOnce() {
        long version = map.version();
        if (computed != version) {
            computation.run();
            computed = version;
        }
    }

    /** Follows the map, and says whether it had changed since the owner's caller last asked. */
    boolean refresh() {
        follow();
        boolean changed = !isReported();
        reported = map.version();
        return changed;
    }

    /** Computes, whether or not the map has changed. */
    void restart() {
        computed = -1;
        refresh();
    }

    boolean isReported() {
        return reported == map.version();
    }
}
