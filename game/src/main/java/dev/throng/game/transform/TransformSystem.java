package dev.throng.game.transform;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.spatial.Wrapping;
import dev.throng.world.Backlinks;
import dev.throng.world.Hierarchy;
import dev.throng.world.Parent_;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.Visit;
import java.util.Arrays;

/**
 * Places each entity that it is given, and the descendants that follow it. The poses as the tick started are carried down as
 * well, so a child is drawn smoothly while its parent glides, and jumps when it is spawned or its parent teleports.
 */
final class TransformSystem implements Loop {
    private final boolean onlyMisplaced;
    private final Wrapping wrapping;
    private final int wrappedAxes;
    private final Visit visit;
    private final Hierarchy hierarchy;
    private final Backlinks children;
    private final PoseFields locals;

    /** The transform, and then the program's own position if it has one, which is read over it. */
    private final PoseFields[] poses;

    private final ReferenceFrame frame;
    private final ReferenceFrame frameBefore;
    private final double[] identity;
    private final double[] given;
    private final double[] givenBefore;
    private final double[] pose;
    private final double[] poseBefore;
    private boolean parentMoves;

    private final LongList pending = new LongList();
    private final LongList siblings = new LongList();

    /** The indexes of the descendants that this run has placed, as a set and as a list to clear it by. */
    private final Bits placed = new Bits();

    private final IntList placedList = new IntList();

    /** @param onlyMisplaced whether to pass over the family of an entity with a local transform that is where it should be */
    TransformSystem(SystemSetup setup, Transforms feature, boolean onlyMisplaced) {
        this.onlyMisplaced = onlyMisplaced;
        wrapping = feature.wrapping;
        wrappedAxes = wrapping.wraps() ? feature.dimensions : 0;
        visit = setup.visit();
        hierarchy = setup.hierarchy();
        children = setup.backlinks(Parent_.ENTITY);
        locals = new PoseFields(setup.reader(feature.local), feature.local.fields());
        poses = feature.poseFields().stream()
                .map(fields -> new PoseFields(setup.writer(fields.get(0).owner()), fields))
                .toArray(PoseFields[]::new);
        frame = feature.newFrame();
        frameBefore = feature.newFrame();
        identity = frame.identity();
        given = frame.identity();
        givenBefore = frame.identity();
        pose = frame.identity();
        poseBefore = frame.identity();
    }

    @Override
    public void run(int from, int to) {
        for (int row = from; row < to; row++) {
            long entity = visit.entity(row);
            if (!placed.get(Handles.index(entity)) && (!locals.has(entity) || placeAlone(entity))) {
                placeDescendants(entity);
            }
        }
    }

    /** Says whether its descendants must follow. */
    private boolean placeAlone(long entity) {
        enter(hierarchy.parent(entity));
        compose(entity);
        boolean writes = !onlyMisplaced;
        for (PoseFields fields : poses) {
            writes = writes || fields.differs(entity, pose);
        }
        if (writes) {
            write(entity);
        }
        return writes;
    }

    private void placeDescendants(long root) {
        pending.add(root);
        while (!pending.isEmpty()) {
            long parent = pending.removeLast();
            if (!children.holders(parent, siblings).isEmpty()) {
                enter(parent);
            }
            for (int i = 0; i < siblings.size(); i++) {
                long child = siblings.get(i);
                if (locals.has(child)) {
                    compose(child);
                    write(child);
                    pending.add(child);
                    placed.set(Handles.index(child));
                    placedList.add(Handles.index(child));
                }
            }
        }
    }

    /** Reads the parent back as it was stored, so that rounding is the same wherever a walk began. */
    private void enter(long parent) {
        System.arraycopy(identity, 0, given, 0, given.length);
        System.arraycopy(identity, 0, givenBefore, 0, given.length);
        for (PoseFields fields : poses) {
            fields.read(parent, given, givenBefore);
        }
        frame.set(given);
        parentMoves = !Arrays.equals(given, givenBefore);
        if (parentMoves) {
            frameBefore.set(givenBefore);
        }
    }

    private void compose(long child) {
        locals.read(child, given, givenBefore);
        frame.place(given, pose);
        for (int axis = 0; axis < wrappedAxes; axis++) {
            pose[axis] = wrapping.fold(axis, pose[axis]);
        }
    }

    private void write(long child) {
        (parentMoves ? frameBefore : frame).place(givenBefore, poseBefore);
        for (int axis = 0; axis < wrappedAxes; axis++) {
            poseBefore[axis] = wrapping.nearest(axis, pose[axis], poseBefore[axis]);
        }
        for (PoseFields fields : poses) {
            fields.write(child, pose, poseBefore);
        }
    }

    @Override
    public void unbind() {
        pending.clear();
        while (!placedList.isEmpty()) {
            placed.clear(placedList.removeLast());
        }
    }
}
