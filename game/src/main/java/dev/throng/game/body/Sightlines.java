package dev.throng.game.body;

import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.Visit;
import java.util.function.LongPredicate;

/** One worker's tests of lines of sight past a {@link Occluders}, in the realm that its system is visiting. */
public final class Sightlines {
    private final Space[] spaces;
    private final Tiles[] tiles;
    private final Visit visit;
    private final Filter filter = new Filter();
    private final TileLine line = new TileLine();
    private final Hits holders = new Hits();
    private final LongPredicate holdsNoEnd = this::holdsNoEnd;

    // The viewer, and what lies within its range.
    private long viewer;
    private double x;
    private double y;
    private double z;
    private final boolean[] near;

    public Sightlines(SystemSetup setup, Occluders occluders) {
        spaces = occluders.spaces().stream()
                .map(space -> setup.space(space.name(), QuerySpec.all()))
                .toArray(Space[]::new);
        tiles = occluders.tiles().toArray(Tiles[]::new);
        visit = setup.visit();
        near = new boolean[spaces.length];
    }

    /** Starts all later lines at a viewer, who does not block them. */
    public void from(long viewer, double x, double y, double z) {
        this.viewer = viewer;
        this.x = x;
        this.y = y;
        this.z = z;
        for (int i = 0; i < spaces.length; i++) {
            near[i] = spaces[i].size() > 0;
        }
    }

    /** Promises that the lines from this viewer are 2D and no longer than a range, which may spare testing them. */
    public void within(double range) {
        for (int i = 0; i < spaces.length; i++) {
            near[i] =
                    near[i] && spaces[i].anyInCircle(x, y, range, filter.reset().except(viewer));
        }
    }

    /** Says whether the line to a target's centre is clear. The target does not block it. */
    public boolean reach(long target, Body at) {
        if (!passesTiles(at.x(), at.y())) {
            return false;
        }
        for (int i = 0; i < spaces.length; i++) {
            if (near[i]
                    && !spaces[i].lineOfSight(
                            x, y, z, at.x(), at.y(), at.z(), filter.reset().except(viewer, target))) {
                return false;
            }
        }
        return true;
    }

    /** Says whether the line to a 2D point is clear. What holds the point does not block it, so walls can be seen. */
    public boolean reach(double toX, double toY) {
        if (!passesTiles(toX, toY)) {
            return false;
        }
        for (int i = 0; i < spaces.length; i++) {
            if (near[i]
                    && !spaces[i].lineOfSight(x, y, toX, toY, filter.reset().except(viewer))
                    && (spaces[i].point(toX, toY, holders) == 0
                            || !spaces[i].lineOfSight(x, y, toX, toY, filter.where(holdsNoEnd)))) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsNoEnd(long entity) {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.entity(i) == entity) {
                return false;
            }
        }
        return true;
    }

    private boolean passesTiles(double toX, double toY) {
        for (Tiles each : tiles) {
            if (each.realm() == visit.realm() && !line.isClear(each, x, y, toX, toY)) {
                return false;
            }
        }
        return true;
    }
}
