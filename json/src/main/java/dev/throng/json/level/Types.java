package dev.throng.json.level;

import dev.throng.json.text.Names;
import dev.throng.json.text.Node;
import dev.throng.world.ComponentType;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The types that one place in a level may name, by their names or their former ones. */
final class Types {
    private final String what;
    private final Map<String, ComponentType<?>> byName = new TreeMap<>();

    /** Errors call each type a {@code what}. */
    Types(String what, Collection<ComponentType<?>> types) {
        this.what = what;
        types.forEach(type -> byName.put(type.name(), type));
    }

    /** Returns the types that an object's keys name, each with its value. */
    Map<ComponentType<?>, Node> ofKeys(Collection<Node> members) {
        return named(members, Node::key);
    }

    /** Returns the types that an array's strings name. */
    Collection<ComponentType<?>> ofStrings(Collection<Node> elements) {
        return named(elements, Node::string).keySet();
    }

    private Map<ComponentType<?>, Node> named(Collection<Node> nodes, Function<Node, String> nameOf) {
        Map<ComponentType<?>, Node> found = new LinkedHashMap<>();
        for (Node node : nodes) {
            Node earlier = found.putIfAbsent(find(node, nameOf.apply(node)), node);
            if (earlier != null && !nameOf.apply(earlier).equals(nameOf.apply(node))) {
                throw node.error(Names.givenBefore(nameOf.apply(earlier), earlier));
            }
        }
        return found;
    }

    private ComponentType<?> find(Node where, String name) {
        List<ComponentType<?>> renamed = byName.containsKey(name)
                ? List.of()
                : byName.values().stream()
                        .filter(type -> type.formerNames().contains(name))
                        .toList();
        if (renamed.size() > 1) {
            throw where.error(Names.ambiguous(name, renamed));
        }
        return renamed.isEmpty() ? where.lookUp(what, name, byName) : renamed.get(0);
    }
}
