package dev.throng.game.collision;

import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.game.order.KeyOrder;
import dev.throng.spatial.Pairs;
import dev.throng.world.Field;
import dev.throng.world.Space;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.runtime.SystemSetup;

/** Asks the spaces which bodies touch, keeps the pairs that accept each other, and sorts them as {@link Touching} is. */
final class BroadPhase {
    final PairList found = new PairList();
    final KeyOrder order = new KeyOrder();

    private final Group[] groups;
    private final Collisions options;
    private final ComponentAccess colliders;
    private final IntList realms = new IntList();
    private final Pairs pairs = new Pairs();

    BroadPhase(SystemSetup setup, Collisions options, Group[] groups) {
        this.groups = groups;
        this.options = options;
        colliders = setup.reader(Collider_.TYPE);
    }

    void run() {
        found.size = 0;
        order.clear();
        for (int group = 0; group < groups.length; group++) {
            groups[group].space.realms(realms);
            for (int i = 0; i < realms.size(); i++) {
                Space space = groups[group].space.inRealm(realms.get(i));
                space.withoutStaticPairs().pairs(pairs);
                keep(group, group);
                for (int other = group + 1; other < groups.length; other++) {
                    across(space, group, groups[other].space.inRealm(realms.get(i)), other);
                }
            }
        }
        order.sort();
    }

    private void across(Space space, int group, Space otherSpace, int otherGroup) {
        if (space.size() <= otherSpace.size()) {
            space.pairsWith(otherSpace, pairs);
            keep(group, otherGroup);
        } else {
            otherSpace.pairsWith(space, pairs);
            keep(otherGroup, group);
        }
    }

    private void keep(int group, int otherGroup) {
        for (int i = 0; i < pairs.size(); i++) {
            long one = pairs.firstEntity(i);
            long other = pairs.secondEntity(i);
            if (group == otherGroup
                    || (one != other && !(groups[group].isStatic(one) && groups[otherGroup].isStatic(other)))) {
                offer(one, group, other, otherGroup);
            }
        }
    }

    private void offer(long one, int group, long other, int otherGroup) {
        long place = colliders.locate(one);
        long otherPlace = colliders.locate(other);
        Object[] columns = colliders.columns(place);
        Object[] otherColumns = colliders.columns(otherPlace);
        long layers = bits(columns, Collider_.LAYERS, place);
        long otherLayers = bits(otherColumns, Collider_.LAYERS, otherPlace);
        boolean accepts = (bits(columns, Collider_.MASK, place) & otherLayers) != 0;
        boolean accepted = (bits(otherColumns, Collider_.MASK, otherPlace) & layers) != 0;
        if (!(options.eitherSide ? accepts || accepted : accepts && accepted)
                || !options.layers.collide(layers, otherLayers)) {
            return;
        }
        boolean trigger = isTrigger(columns, place) || isTrigger(otherColumns, otherPlace);
        int lead = Long.numberOfTrailingZeros(layers) - Long.numberOfTrailingZeros(otherLayers);
        if (lead != 0 ? lead < 0 : Handles.index(one) < Handles.index(other)) {
            found.add(one, group, other, otherGroup, trigger);
        } else {
            found.add(other, otherGroup, one, group, trigger);
        }
        order.add(Touching.key(one, other));
    }

    private static long bits(Object[] columns, Field<long[]> field, long place) {
        return ((long[]) columns[field.column()])[(int) place];
    }

    private static boolean isTrigger(Object[] columns, long place) {
        return ((boolean[]) columns[Collider_.TRIGGER.column()])[(int) place];
    }
}
