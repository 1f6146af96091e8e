package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads a file's prefabs, each after those that it is made from. Such a chain may be any length, so that does not recurse. */
final class PrefabReader {
    private static final List<String> KEYS = List.of("prefab", "without", "components", "withoutChildren", "children");
    private static final List<String> CHILD_KEYS =
            List.of("name", "prefab", "without", "components", "withoutChildren", "children");

    /** A prefab that waits for those that it names. */
    private record Pending(JsonValue source, Iterator<JsonValue> bases) {}

    private final AllowedTypes components;
    private final Map<String, PrefabSource> ready;
    private final Map<String, JsonValue> waiting = new LinkedHashMap<>();
    private final Map<String, Integer> paths = new HashMap<>();

    /** Puts them with those that are ready already. */
    PrefabReader(AllowedTypes components, Map<String, PrefabSource> ready) {
        this.components = components;
        this.ready = ready;
    }

    void read(Collection<JsonValue> sources) {
        for (JsonValue source : sources) {
            if (ready.containsKey(source.key())) {
                throw source.error("another file has a prefab of this name. Give this one another.");
            }
            waiting.put(source.key(), source.allow(KEYS));
        }
        Set<String> known = new TreeSet<>(waiting.keySet());
        known.addAll(ready.keySet());
        Deque<Pending> chain = new ArrayDeque<>();
        for (JsonValue source : sources) {
            begin(source.key(), chain);
            while (!chain.isEmpty()) {
                if (chain.getFirst().bases.hasNext()) {
                    follow(chain.getFirst().bases.next(), known, chain);
                } else {
                    finish(chain.pop().source);
                }
            }
        }
    }

    private void begin(String name, Deque<Pending> chain) {
        JsonValue source = waiting.remove(name);
        if (source != null) {
            chain.push(new Pending(source, bases(source, new ArrayList<>()).iterator()));
        }
    }

    private static List<JsonValue> bases(JsonValue source, List<JsonValue> into) {
        JsonValue base = source.find("prefab");
        if (base != null) {
            into.add(base);
        }
        source.elementsOf("children").forEach(child -> bases(child.allow(CHILD_KEYS), into));
        return into;
    }

    private void follow(JsonValue base, Set<String> known, Deque<Pending> chain) {
        if (!known.contains(base.string())) {
            throw base.error(NameHints.unknown("prefab", base.text(), known));
        } else if (!ready.containsKey(base.text()) && !waiting.containsKey(base.text())) {
            throw base.error(
                    "the prefab " + NameHints.quote(base.text()) + " would be made from itself. Break the circle.");
        }
        begin(base.text(), chain);
    }

    private void finish(JsonValue source) {
        PrefabSource prefab = refined(PrefabSource.EMPTY, source);
        for (PrefabNode node : PrefabNode.of(prefab)) {
            node.source.paths().values().forEach(names -> names.forEach(node::follow));
        }
        ready.put(source.key(), prefab);
    }

    /** A child that names no prefab starts from the one of its name that it inherits. */
    private PrefabSource refined(PrefabSource inherited, JsonValue source) {
        PrefabSource base = source.get("prefab", name -> name.lookUp("prefab", name.string(), ready), inherited);
        Map<String, PrefabSource> children = new LinkedHashMap<>(base.children());
        for (JsonValue name : source.elementsOf("withoutChildren")) {
            children.remove(name.text(), name.lookUp("child", name.string(), base.children()));
        }
        Map<String, JsonValue> named = new HashMap<>();
        for (JsonValue child : source.elementsOf("children")) {
            String name = child.get("name", PrefabReader::name, unusedName(children));
            JsonValue earlier = named.putIfAbsent(name, child);
            if (earlier != null) {
                throw child.error("the child on line " + earlier.line() + " is called " + NameHints.quote(name)
                        + " too. Give each a name of its own.");
            }
            children.put(name, refined(children.getOrDefault(name, PrefabSource.EMPTY), child));
        }
        PrefabSource root = base.refinedBy(source, components, this::standIn);
        root.paths().values().forEach(names -> names.forEach(this::standIn));
        try {
            return root.withChildren(children);
        } catch (IllegalArgumentException tooLarge) {
            throw source.error(String.valueOf(tooLarge.getMessage()));
        }
    }

    private static String name(JsonValue name) {
        if (name.string().isBlank() || name.text().matches("(?s)\\.\\.?|.*/.*")) {
            throw name.error("a child cannot be called " + NameHints.quote(name.text())
                    + ", since its name is a step of a path. Use another, with no slash.");
        }
        return name.text();
    }

    private static String unusedName(Map<String, PrefabSource> siblings) {
        int number = siblings.size() + 1;
        while (siblings.containsKey("#" + number)) {
            number++;
        }
        return "#" + number;
    }

    /** Returns a handle for constructors to check, in place of the one that a path will lead to. */
    private long standIn(JsonValue path) {
        if (path.kind != JsonValue.Kind.STRING) {
            throw path.expected("a path within the prefab, such as \"turret\" or \"..\"");
        }
        paths.putIfAbsent(path.text(), paths.size());
        return Planner.FIRST_GENERATION | paths.getOrDefault(path.text(), 0);
    }
}
