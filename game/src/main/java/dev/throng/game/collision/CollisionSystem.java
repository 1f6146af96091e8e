package dev.throng.game.collision;

import dev.throng.game.order.KeyOrder;
import dev.throng.world.Commands;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system. Last tick's pairs and this tick's are sorted alike, so one merge tells what began, stayed and ended. */
final class CollisionSystem implements Loop {
    private final Group[] groups;
    private final BroadPhase broadPhase;
    private final Manifold manifold;
    private final @Nullable Separation separation;
    private final Commands commands;
    private final Touching_.Cursor touching;
    private final ComponentAccess colliders;
    private final Query awake;

    /** What {@link Touching} is to hold next. */
    private final PairList next = new PairList();

    /** How many of last tick's pairs the merge has passed. */
    private int passed;

    CollisionSystem(SystemSetup setup, Collisions options, List<SpaceSpec> bodies) {
        boolean moves = options.passes > 0 || !options.walls.isEmpty();
        groups = bodies.stream().map(space -> new Group(setup, space, moves)).toArray(Group[]::new);
        broadPhase = new BroadPhase(setup, options, groups);
        manifold = new Manifold(groups);
        separation = moves ? new Separation(groups, options) : null;
        commands = setup.commands();
        touching = new Touching_.Cursor(setup.write(Touching_.TYPE));
        colliders = setup.reader(Collider_.TYPE);
        awake = setup.query(QuerySpec.all());
    }

    @Override
    public void bind() {
        touching.bind();
    }

    @Override
    public void run(int from, int to) {
        broadPhase.run();
        boolean tellBegan = commands.isHeard(ContactBegan_.TYPE);
        boolean tellStayed = commands.isHeard(ContactStayed_.TYPE);
        PairList found = broadPhase.found;
        KeyOrder order = broadPhase.order;
        next.size = 0;
        passed = 0;
        for (int rank = 0; rank < order.size(); ) {
            long key = order.key(rank);
            int pair = order.item(rank++);
            while (rank < order.size() && order.key(rank) == key) {
                pair = deeper(found, pair, order.item(rank++));
            }
            boolean stayed = passTo(key, found.first(pair), found.second(pair));
            if (stayed ? tellStayed : tellBegan) {
                tell(found, pair, stayed);
            }
            next.add(found, pair);
        }
        while (passed < touching.firstSize()) {
            passMissing();
        }
        save();
        if (separation != null) {
            separation.run(found, order);
        }
    }

    /** Chooses between two contacts of one pair, which an entity in two spaces can have. */
    private int deeper(PairList found, int pair, int rival) {
        manifold.measure(found, pair);
        double depth = manifold.depth;
        manifold.measure(found, rival);
        return manifold.depth > depth ? rival : pair;
    }

    /** Passes last tick's pairs up to a key, and says whether this pair was among them. */
    private boolean passTo(long key, long first, long second) {
        while (passed < touching.firstSize()) {
            long oldFirst = touching.first(passed);
            long oldSecond = touching.second(passed);
            if (Touching.isPair(oldFirst, oldSecond, first, second)) {
                passed++;
                return true;
            } else if (Touching.key(oldFirst, oldSecond) > key) {
                break;
            }
            passMissing();
        }
        return false;
    }

    /** Ends a pair that was not found again, unless that is because its realm sleeps. */
    private void passMissing() {
        long first = touching.first(passed);
        long second = touching.second(passed);
        boolean trigger = touching.trigger(passed++);
        if (!awake.contains(first) && sleepTogether(first, second)) {
            next.add(first, 0, second, 0, trigger);
        } else if (commands.isHeard(ContactEnded_.TYPE)) {
            ContactEnded_.send(commands, first, second, trigger);
        }
    }

    private boolean sleepTogether(long first, long second) {
        Space space = groups[0].space;
        return colliders.has(first)
                && colliders.has(second)
                && space.inRealmOf(first).realm() == space.inRealmOf(second).realm();
    }

    private void tell(PairList found, int pair, boolean stayed) {
        manifold.measure(found, pair);
        long first = found.first(pair);
        long second = found.second(pair);
        boolean trigger = found.triggers[pair];
        float nx = (float) manifold.normal[0];
        float ny = (float) manifold.normal[1];
        float nz = (float) manifold.normal[2];
        // The space has said that they touch, whatever rounding makes of it here.
        float depth = (float) Math.max(0, manifold.depth);
        double[] at = manifold.point;
        if (stayed) {
            ContactStayed_.send(commands, first, second, trigger, nx, ny, nz, depth, at[0], at[1], at[2]);
        } else {
            ContactBegan_.send(commands, first, second, trigger, nx, ny, nz, depth, at[0], at[1], at[2]);
        }
    }

    private void save() {
        touching.resizeFirst(next.size);
        touching.resizeSecond(next.size);
        touching.resizeTrigger(next.size);
        for (int pair = 0; pair < next.size; pair++) {
            touching.setFirst(pair, next.first(pair));
            touching.setSecond(pair, next.second(pair));
            touching.setTrigger(pair, next.triggers[pair]);
        }
    }
}
