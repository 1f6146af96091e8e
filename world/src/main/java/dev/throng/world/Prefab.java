package dev.throng.world;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.engine.Factories;
import java.util.List;

/** Components and their values, to spawn from without garbage. It is immutable, and belongs to no world. */
@CheckReturnValue
public interface Prefab {
    /** Returns a prefab of these components. */
    static Prefab of(Record... components) {
        return Factories.emptyPrefab().with(components);
    }

    /** Returns a prefab with these components too, in place of any of the same types. */
    Prefab with(Record... components);

    /** Returns a prefab with this component too, zeroed, in place of any of the same type. */
    Prefab with(ComponentType<?> type);

    /** Returns a prefab with this component too, in place of any of the same type. */
    <R> Prefab with(ComponentType<R> type, R value);

    /** Returns a prefab without this component. */
    Prefab without(ComponentType<?> type);

    /** Returns the types of its components. */
    List<ComponentType<?>> types();
}
