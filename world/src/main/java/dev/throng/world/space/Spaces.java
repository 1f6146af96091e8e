package dev.throng.world.space;

import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.query.Queries;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's spaces, in order. */
public final class Spaces implements Queries.Measure {
    private final List<SpaceIndex> all = new ArrayList<>();

    public List<SpaceIndex> all() {
        return all;
    }

    public void add(SpaceIndex space) {
        if (find(space.draft.name) != null) {
            throw new IllegalArgumentException(
                    "Two spaces are named " + space.draft.name + ". Name one with SpaceSpec.named.");
        }
        all.add(space);
    }

    /** Returns the space of that name, or with "" the first. */
    public @Nullable SpaceIndex find(String name) {
        for (int i = 0; i < all.size(); i++) {
            if (name.isEmpty() || all.get(i).draft.name.equals(name)) {
                return all.get(i);
            }
        }
        return null;
    }

    public SpaceIndex named(String name) {
        SpaceIndex space = find(name);
        if (space == null) {
            throw new IllegalArgumentException("There is no space" + (name.isEmpty() ? "" : " named " + name)
                    + ". This world has "
                    + all.stream().map(each -> each.draft.name).toList() + ": add one with the builder's space.");
        }
        return space;
    }

    /** Does what is left of a fence once every index is current. */
    public void endFence(boolean ofTick) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).endFence(ofTick);
        }
    }

    @Override
    public void bounds(String space, Cluster cluster, Table table, Bounds into) {
        SpaceIndex index = space.isEmpty() ? find(space) : named(space);
        into.clear();
        if (index != null) {
            index.measure(cluster, table, into);
        }
    }
}
