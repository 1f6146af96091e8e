package dev.throng.game.collision;

import dev.throng.collections.DoubleList;
import dev.throng.collections.IntList;
import dev.throng.game.body.Body;
import dev.throng.game.order.KeyOrder;

/** Push-apart. It takes one contact at a time, each measured after the pushes before it, in a fixed order. */
final class Separation {
    /** The overlap that is left, as a part of the smaller body, so that a resting contact does not end and begin anew. */
    private static final double SLOP = 0.01;

    private final Group[] groups;
    private final int passes;
    private final Manifold manifold;
    private final Walls[] maps;
    private final IntList contacts = new IntList();

    /** For each contact, the part of the way that its first body goes. */
    private final DoubleList shares = new DoubleList();

    Separation(Group[] groups, Collisions options) {
        this.groups = groups;
        passes = options.passes;
        manifold = new Manifold(groups);
        maps = options.walls.stream().map(tiles -> new Walls(tiles, groups)).toArray(Walls[]::new);
    }

    void run(PairList found, KeyOrder order) {
        for (Walls map : maps) {
            map.pushAllOut();
        }
        if (passes > 0) {
            pushApart(found, order);
        }
    }

    private void pushApart(PairList found, KeyOrder order) {
        contacts.clear();
        shares.clear();
        for (int rank = 0; rank < order.size(); rank++) {
            int pair = order.item(rank);
            if (!found.triggers[pair]) {
                double first = groups[found.firstGroup(pair)].give(found.first(pair));
                double both = first + groups[found.secondGroup(pair)].give(found.second(pair));
                if (both > 0) {
                    contacts.add(pair);
                    shares.add(first / both);
                }
            }
        }
        for (int pass = 0; pass < passes; pass++) {
            // What cannot move has the last word, so that a crowd does not squeeze anyone into a wall.
            boolean crowd = pushAll(found, false);
            boolean walls = pushAll(found, true);
            if (!crowd && !walls) {
                return;
            }
        }
    }

    private boolean pushAll(PairList found, boolean oneSided) {
        boolean pushed = false;
        for (int i = 0; i < contacts.size(); i++) {
            double share = shares.get(i);
            if ((share == 0 || share == 1) == oneSided) {
                pushed |= push(found, contacts.get(i), share);
            }
        }
        return pushed;
    }

    private boolean push(PairList found, int pair, double share) {
        manifold.measure(found, pair);
        double slop = SLOP * manifold.scale();
        // Aiming below the limit keeps a body still once rounding has left it near its aim.
        if (manifold.depth <= slop) {
            return false;
        }
        double way = manifold.depth - slop / 2;
        move(found.first(pair), found.firstGroup(pair), manifold.first, -way * share);
        move(found.second(pair), found.secondGroup(pair), manifold.second, way * (1 - share));
        return true;
    }

    private void move(long entity, int group, Body body, double way) {
        if (way != 0) {
            for (int axis = 0; axis < 3; axis++) {
                body.centre[axis] += manifold.normal[axis] * way;
            }
            // After each push, or those of a crowd would add up to more than a wall's thickness.
            for (Walls map : maps) {
                if (map.realm == groups[group].space.inRealmOf(entity).realm()) {
                    map.pushOut(body);
                }
            }
            groups[group].placement.move(entity, body);
        }
    }
}
