package dev.throng.game.collision;

import dev.throng.collections.IntList;
import dev.throng.game.body.Body;
import dev.throng.game.body.Tiles;
import dev.throng.game.path.TileMap;
import dev.throng.spatial.Hits;

/**
 * Moves bodies out of one map's walls. A body leaves a tile only through a side that faces it and borders on an open
 * tile, so it neither catches on the seams between tiles nor jumps through a thin corner.
 */
final class Walls {
    /** A corner takes two pushes. A body in a gap that is too narrow would take them without end. */
    private static final int MOST_PUSHES = 4;

    private static final double FAR = Double.POSITIVE_INFINITY;

    final int realm;

    private final Tiles tiles;
    private final TileMap map;
    private final double tileSize;
    private final Group[] groups;
    private final IntList realms = new IntList();
    private final Hits bodies = new Hits();
    private final Body loaded = new Body();

    // The deepest overlap so far, and the direction in which the body leaves it.
    private double depth;
    private double normalX;
    private double normalY;

    Walls(Tiles tiles, Group[] groups) {
        this.tiles = tiles;
        map = tiles.map();
        tileSize = tiles.tileSize();
        realm = tiles.realm();
        this.groups = groups;
    }

    void pushAllOut() {
        for (Group group : groups) {
            if (group.space.realms(realms).contains(realm)) {
                group.space.inRealm(realm).box(-FAR, -FAR, -FAR, FAR, FAR, FAR, bodies);
                for (int i = 0; i < bodies.size(); i++) {
                    pushOut(group, bodies.entity(i));
                }
            }
        }
    }

    private void pushOut(Group group, long entity) {
        if (!group.isTrigger(entity) && group.give(entity) > 0) {
            group.placement.load(entity, loaded);
            if (pushOut(loaded)) {
                group.placement.move(entity, loaded);
            }
        }
    }

    /** Moves a shape's centre, and says whether it had to. */
    boolean pushOut(Body body) {
        int pushes = 0;
        for (; pushes < MOST_PUSHES && overlaps(body); pushes++) {
            body.centre[0] += normalX * depth;
            body.centre[1] += normalY * depth;
        }
        return pushes > 0;
    }

    private boolean overlaps(Body body) {
        depth = 0;
        int lastColumn = tileAt(body, 0, 1, map.width());
        int lastRow = tileAt(body, 1, 1, map.height());
        for (int row = tileAt(body, 1, -1, map.height()); row <= lastRow; row++) {
            for (int column = tileAt(body, 0, -1, map.width()); column <= lastColumn; column++) {
                if (!tiles.isOpen(column, row)) {
                    measure(body, column, row);
                }
            }
        }
        return depth > 0;
    }

    /** Returns the tile in which the body ends on one side, or else the wall just outside a map that does not wrap. */
    private int tileAt(Body body, int axis, int side, int count) {
        double end = body.centre[axis] + side * (body.half[axis] + body.radius);
        int beyond = tiles.wrapping().wraps(axis) ? 2 * count : 1;
        return (int) Math.max(-beyond, Math.min(count - 1 + beyond, Math.floor(end / tileSize)));
    }

    private void measure(Body body, int column, int row) {
        double offsetX = body.x() - (column + 0.5) * tileSize;
        double offsetY = body.y() - (row + 0.5) * tileSize;
        double reachX = body.half[0] + tileSize / 2;
        double reachY = body.half[1] + tileSize / 2;
        double gapX = offsetX - Math.max(-reachX, Math.min(reachX, offsetX));
        double gapY = offsetY - Math.max(-reachY, Math.min(reachY, offsetY));
        int sideX = offsetX < 0 ? -1 : 1;
        int sideY = offsetY < 0 ? -1 : 1;
        // Where the next tile towards the body is a wall too, that one is nearer.
        boolean openX = tiles.isOpen(column + sideX, row);
        boolean openY = tiles.isOpen(column, row + sideY);
        double distance = Math.sqrt(gapX * gapX + gapY * gapY);
        if (distance > 0) {
            if ((gapX == 0 || openX) && (gapY == 0 || openY)) {
                offer(body.radius - distance, gapX / distance, gapY / distance);
            }
            return;
        }
        double alongX = openX ? reachX - Math.abs(offsetX) : FAR;
        double alongY = openY ? reachY - Math.abs(offsetY) : FAR;
        if (alongX < alongY) {
            offer(alongX + body.radius, sideX, 0);
        } else if (openY) {
            offer(alongY + body.radius, 0, sideY);
        }
    }

    private void offer(double overlap, double x, double y) {
        if (overlap > depth) {
            depth = overlap;
            normalX = x;
            normalY = y;
        }
    }
}
