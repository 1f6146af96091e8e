package dev.throng.world;

import dev.throng.spatial.Kernel;
import dev.throng.world.runtime.SystemSpec;
import java.util.List;
import java.util.function.Consumer;

/** Collects what a {@link World} is made of. */
public interface WorldBuilder {
    /** Adds systems, such as {@code Herd_.of(new Herd())}. Within a phase, they run in the order given. */
    WorldBuilder systems(List<SystemSpec> systems);

    /** Adds systems that are described at run time. */
    default WorldBuilder systems(SystemSpec... systems) {
        return systems(List.of(systems));
    }

    /** Adds a feature, such as collisions. Its systems take their turn as if they were given here. */
    default WorldBuilder with(Feature feature) {
        feature.addTo(this);
        return this;
    }

    /** Names the phases of a tick, in order. The default is {@code early}, {@code update} and {@code late}. */
    WorldBuilder phases(String... names);

    /** Names a group of systems that only {@link World#draw} runs. They may write only transient components. */
    WorldBuilder drawingGroup(String name);

    /** Adds a space. Adding the same spec again changes nothing, so features can share one. */
    WorldBuilder space(SpaceSpec space);

    /** Chooses the kernel of the spaces. The default is {@link Kernel#AUTO}. No result depends on it. */
    WorldBuilder kernel(Kernel kernel);

    /** Overrides a component's storage. */
    WorldBuilder storage(ComponentType<?> type, Storage storage);

    /**
     * Bounds the world to this many entities. It allocates their slots now, and each component's or table's columns in
     * full when the first entity needs them, so that nothing grows later. Tables outside realm 0 grow as needed.
     */
    WorldBuilder capacity(int entities);

    /** Sets how many threads run parallel systems, the caller's included: 1 to 256. The default is the cores. */
    WorldBuilder workers(int count);

    /** Sets the seed of the systems' {@link RandomStream}s. The default is 0. */
    WorldBuilder seed(long seed);

    /**
     * Checks everything after each system, to name the one that wrote a bad value or kept a raw column. It is slow, and
     * changes no result.
     */
    WorldBuilder checked(boolean checked);

    /** Calls a listener after an entity gains the component. */
    WorldBuilder onAdd(ComponentType<?> type, EntityListener listener);

    /** Calls a listener before an entity loses the component or is destroyed with it. Overwriting is no loss. */
    WorldBuilder onRemove(ComponentType<?> type, EntityListener listener);

    /** Adds a step that fills a new world. */
    WorldBuilder onCreate(Consumer<World> setup);

    /** Makes a world. */
    World build();
}
