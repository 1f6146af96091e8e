package dev.throng.world.model;

import dev.throng.world.ComponentType;
import dev.throng.world.QuerySpec;
import java.util.List;
import java.util.stream.Stream;

/** A query, both as a spec for the world and as a scan of the naive one. The realm is -1 for all that are awake. */
record Selection(List<ComponentType<?>> with, List<ComponentType<?>> without, List<ComponentType<?>> anyOf, int realm) {
    static final Selection ALL = new Selection(List.of(), List.of(), List.of(), -1);

    Selection with(ComponentType<?>... types) {
        return new Selection(Stream.concat(with.stream(), Stream.of(types)).toList(), without, anyOf, realm);
    }

    Selection without(ComponentType<?>... types) {
        return new Selection(with, List.of(types), anyOf, realm);
    }

    Selection anyOf(ComponentType<?>... types) {
        return new Selection(with, without, List.of(types), realm);
    }

    Selection inRealm(int realm) {
        return new Selection(with, without, anyOf, realm);
    }

    QuerySpec spec() {
        QuerySpec spec = QuerySpec.all().with(array(with)).without(array(without));
        spec = anyOf.isEmpty() ? spec : spec.anyOf(array(anyOf));
        return realm < 0 ? spec : spec.inRealm(realm);
    }

    static ComponentType<?>[] array(List<ComponentType<?>> types) {
        return types.toArray(new ComponentType<?>[0]);
    }

    List<Long> in(NaiveWorld world) {
        return world.beings.keySet().stream()
                .filter(entity -> {
                    NaiveWorld.Being being = world.beings.get(entity);
                    return (realm < 0 ? !world.asleep.contains(being.realm) : being.realm == realm)
                            && with.stream().allMatch(being::isActive)
                            && without.stream().noneMatch(being::isActive)
                            && (anyOf.isEmpty() || anyOf.stream().anyMatch(being::isActive));
                })
                .toList();
    }
}
