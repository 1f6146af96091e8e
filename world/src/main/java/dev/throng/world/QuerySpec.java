package dev.throng.world;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.engine.Factories;

/**
 * Which entities a {@link Query} matches, and in what order. It is immutable. A disabled component counts as absent.
 *
 * <pre>{@code
 * Query moving = world.query(QuerySpec.all().with(Position_.TYPE, Velocity_.TYPE).without(Frozen_.TYPE));
 * }</pre>
 */
@CheckReturnValue
public interface QuerySpec {
    /** Returns the spec that matches every entity of every realm that is awake. */
    static QuerySpec all() {
        return Factories.allEntities();
    }

    /** Keeps to entities with all of these. */
    QuerySpec with(ComponentType<?>... types);

    /** Keeps to entities with none of these. */
    QuerySpec without(ComponentType<?>... types);

    /** Keeps to entities with at least one of these. Each call adds a condition of its own. */
    QuerySpec anyOf(ComponentType<?>... types);

    /** Keeps to entities whose {@link Link} has a target that matches another spec. In a list, any one target will do. */
    QuerySpec linkedTo(Field<?> link, QuerySpec target);

    /** Keeps to one realm, asleep or not. */
    QuerySpec inRealm(int realm);

    /** Keeps to entities with the field's component, and goes from its least value up. Ties go by entity index. */
    QuerySpec orderBy(Field<?> field);

    /** As {@link #orderBy}, from the largest value down. */
    QuerySpec orderByDescending(Field<?> field);

    /** Reaches every entity after its ancestors. */
    QuerySpec parentsFirst();

    /** Goes in a random order that is new in each tick, and the same on every run. See {@link RandomOrder}. */
    QuerySpec inRandomOrder();
}
