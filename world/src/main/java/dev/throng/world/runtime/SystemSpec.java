package dev.throng.world.runtime;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Added;
import dev.throng.world.Changed;
import dev.throng.world.ComponentType;
import dev.throng.world.Each;
import dev.throng.world.Formerly;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.engine.Factories;
import java.util.function.Function;
import java.util.function.Predicate;

/** The description of a system. It is immutable, and belongs to no world. {@link Each} explains the options. */
@CheckReturnValue
public interface SystemSpec {
    /** Describes a system that visits entities. */
    static SystemSpec each(String name, Function<SystemSetup, Loop> body) {
        return Factories.each(name, body);
    }

    /** Describes a system that visits clusters. */
    static SystemSpec eachCluster(String name, Function<SystemSetup, Loop> body) {
        return Factories.eachCluster(name, body);
    }

    /** Describes a system that visits events. */
    static SystemSpec eachEvent(String name, ComponentType<?> event, Function<SystemSetup, Loop> body) {
        return Factories.eachEvent(name, event, body);
    }

    /** Describes a system that visits the removals of a component. */
    static SystemSpec eachRemoved(String name, ComponentType<?> type, Function<SystemSetup, Loop> body) {
        return Factories.eachRemoved(name, type, body);
    }

    /** Describes a system that runs once a tick. */
    static SystemSpec once(String name, Function<SystemSetup, Loop> body) {
        return Factories.once(name, body);
    }

    /** Returns its name, which must be unique in a world. */
    String name();

    /** Gives it another name, so that a world can have it twice. */
    SystemSpec named(String name);

    /** As {@link Formerly}, by full names. */
    SystemSpec formerly(String... names);

    /** Names the mutable fields that it can reach, of which a world with a store warns. */
    SystemSpec keepingStateIn(String... fields);

    /** Sets which entities it visits, beyond having the components that it binds, and in what order. */
    SystemSpec matching(QuerySpec spec);

    /** As {@link Added}. */
    SystemSpec added(ComponentType<?>... types);

    /** As {@link Changed}. */
    SystemSpec changed(ComponentType<?>... types);

    /** As {@link Each#phase}. */
    SystemSpec phase(String phase);

    /** As {@link Each#parallel}. */
    SystemSpec parallel();

    /** As {@link Each#before}, by full names. */
    SystemSpec before(String... systems);

    /** As {@link Each#after}, by full names. */
    SystemSpec after(String... systems);

    /** As {@link #after}, for systems that the world may lack, or may run in another phase. */
    SystemSpec afterIfPresent(String... systems);

    /** As {@link Each#every}. */
    SystemSpec every(int ticks);

    /** As {@link Each#slices}. */
    SystemSpec slices(int slices);

    /** Runs it only if the condition, which may read the world, holds when its turn comes. */
    SystemSpec when(Predicate<World> condition);
}
