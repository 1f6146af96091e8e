package dev.throng.world.model;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** A system with a change filter, and what it should visit. */
record Watcher(
        String name,
        List<ComponentType<?>> added,
        List<ComponentType<?>> changed,
        Selection selection,
        int every,
        int slices) {
    List<ComponentType<?>> types() {
        return Stream.concat(added.stream(), changed.stream()).toList();
    }

    SystemSpec spec(LongConsumer visit) {
        return Specs.visiting(name, visit)
                .added(Selection.array(added))
                .changed(Selection.array(changed))
                .matching(selection.spec())
                .every(every)
                .slices(slices);
    }

    /** Takes its turn in the naive world, and returns the entities that it visits. */
    List<Long> run(NaiveWorld world) {
        if (world.tick % every != 0) {
            return List.of();
        }
        changed.forEach(world::sync);
        List<Long> visited = new ArrayList<>();
        for (long entity : selection.with(Selection.array(types())).in(world)) {
            if (Handles.index(entity) % slices == world.tick / every % slices
                    && world.beings.get(entity).unseenBy.remove(this)) {
                visited.add(entity);
            }
        }
        return visited;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Watcher watcher && name.equals(watcher.name);
    }
}
