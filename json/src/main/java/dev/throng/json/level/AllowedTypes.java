package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.world.ComponentType;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The types that one place in a level may name, by their names or their former ones. */
final class AllowedTypes {
    private final String what;
    private final Map<String, ComponentType<?>> byName = new TreeMap<>();

    /** Errors call each type a {@code what}. */
    AllowedTypes(String what, Collection<ComponentType<?>> types) {
        this.what = what;
        types.forEach(type -> byName.put(type.name(), type));
    }

    /** Returns the types that an object's keys name, each with its value. */
    Map<ComponentType<?>, JsonValue> ofKeys(Collection<JsonValue> members) {
        return named(members, JsonValue::key);
    }

    /** Returns the types that an array's strings name. */
    Collection<ComponentType<?>> ofStrings(Collection<JsonValue> elements) {
        return named(elements, JsonValue::string).keySet();
    }

    private Map<ComponentType<?>, JsonValue> named(Collection<JsonValue> nodes, Function<JsonValue, String> nameOf) {
        Map<ComponentType<?>, JsonValue> found = new LinkedHashMap<>();
        for (JsonValue node : nodes) {
            JsonValue earlier = found.putIfAbsent(find(node, nameOf.apply(node)), node);
            if (earlier != null && !nameOf.apply(earlier).equals(nameOf.apply(node))) {
                throw node.error(NameHints.givenBefore(nameOf.apply(earlier), earlier));
            }
        }
        return found;
    }

    private ComponentType<?> find(JsonValue where, String name) {
        List<ComponentType<?>> renamed = byName.containsKey(name)
                ? List.of()
                : byName.values().stream()
                        .filter(type -> type.formerNames().contains(name))
                        .toList();
        if (renamed.size() > 1) {
            throw where.error(NameHints.ambiguous(name, renamed));
        }
        return renamed.isEmpty() ? where.lookUp(what, name, byName) : renamed.get(0);
    }
}
