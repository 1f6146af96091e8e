package dev.throng.json.level;

import dev.throng.collections.IntList;
import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.json.text.Source;
import dev.throng.json.value.GivenFields;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Checks a level's file, and resolves its names. Chains of prefabs and parents may be any length, so neither recurses. */
public final class Planner {
    private static final List<String> FILE_KEYS = List.of("prefabs", "realms", "singletons", "entities", Source.SCHEMA);
    private static final List<String> PREFAB_KEYS = List.of("prefab", "without", "components");
    private static final List<String> ENTITY_KEYS =
            List.of("name", "prefab", "without", "components", "disabled", "realm", "parent", "children");
    private static final long FIRST_GENERATION = 1L << Integer.SIZE;

    private final AllowedTypes components;
    private final AllowedTypes singletons;
    private final List<JsonValue> entities = new ArrayList<>();
    private final IntList parents = new IntList();
    private final Plan plan;

    private Planner(String file, Map<String, ComponentType<?>> types, Map<String, PrefabSource> prefabs) {
        components = new AllowedTypes("component", withRole(types, ComponentType.Role.COMPONENT));
        singletons = new AllowedTypes("singleton", withRole(types, ComponentType.Role.SINGLETON));
        plan = new Plan(
                file,
                new TreeMap<>(prefabs),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    private static List<ComponentType<?>> withRole(Map<String, ComponentType<?>> types, ComponentType.Role role) {
        return types.values().stream().filter(type -> type.role() == role).toList();
    }

    public static Plan read(
            Source source, String file, Map<String, ComponentType<?>> types, Map<String, PrefabSource> prefabs)
            throws IOException {
        JsonValue root = source.next();
        if (root == null) {
            throw source.error("it is empty. A level is an object such as {\"entities\": []}.");
        }
        JsonValue more = source.next();
        if (more != null) {
            throw more.error("more follows the level's closing brace. A file holds one object.");
        }
        return new Planner(file, types, prefabs).plan(root.allow(FILE_KEYS));
    }

    private Plan plan(JsonValue root) {
        readPrefabs(root.membersOf("prefabs"));
        for (JsonValue realm : root.elementsOf("realms")) {
            if (plan.realms().putIfAbsent(realm.string(), plan.realms().size()) != null) {
                throw realm.error("the realm " + NameHints.quote(realm.text()) + " is listed twice.");
            }
        }
        root.elementsOf("entities").forEach(entity -> collect(entity, Plan.NONE));
        for (int entity = 0; entity < entities.size(); entity++) {
            readParent(entity);
        }
        int[] realms = realms();
        for (int entity = 0; entity < entities.size(); entity++) {
            readEntity(entity, realms[entity]);
        }
        singletons.ofKeys(root.membersOf("singletons")).forEach((type, singleton) -> {
            Map<Field<?>, JsonValue> fields = GivenFields.of(type, singleton);
            plan.singletons().add(GivenValue.of(type, fields, singleton, this::standIn));
            link(Plan.NONE, type, fields, singleton);
        });
        return plan;
    }

    private void readPrefabs(Collection<JsonValue> sources) {
        Map<String, JsonValue> waiting = new LinkedHashMap<>();
        for (JsonValue source : sources) {
            if (plan.prefabs().containsKey(source.key())) {
                throw source.error("another file has a prefab of this name. Give this one another.");
            }
            waiting.put(source.key(), source.allow(PREFAB_KEYS));
        }
        Set<String> known = new TreeSet<>(waiting.keySet());
        known.addAll(plan.prefabs().keySet());
        for (JsonValue source : sources) {
            Deque<JsonValue> chain = new ArrayDeque<>();
            for (JsonValue at = waiting.remove(source.key()); at != null; at = nextBase(at, waiting, known)) {
                chain.push(at);
            }
            chain.forEach(this::readPrefab);
        }
    }

    /** Takes out the prefab that this one is made from, unless that is ready. */
    private @Nullable JsonValue nextBase(JsonValue prefab, Map<String, JsonValue> waiting, Set<String> known) {
        JsonValue base = prefab.find("prefab");
        if (base == null || plan.prefabs().containsKey(base.string())) {
            return null;
        } else if (!known.contains(base.text())) {
            throw base.error(NameHints.unknown("prefab", base.text(), known));
        } else if (!waiting.containsKey(base.text())) {
            throw base.error(
                    "the prefab " + NameHints.quote(base.text()) + " would be made from itself. Break the circle.");
        }
        return waiting.remove(base.text());
    }

    private void readPrefab(JsonValue source) {
        PrefabSource prefabSource = prefabSource(source, name -> {
            throw name.error("a prefab cannot name an entity. Set this field in the entities that are made from it.");
        });
        plan.prefabs().put(source.key(), prefabSource);
    }

    private PrefabSource prefabSource(JsonValue source, ToLongFunction<JsonValue> named) {
        return source.get("prefab", name -> name.lookUp("prefab", name.string(), plan.prefabs()), PrefabSource.EMPTY)
                .refinedBy(source, components, named);
    }

    private void collect(JsonValue entity, int parent) {
        int number = entities.size();
        entities.add(entity.allow(ENTITY_KEYS));
        parents.add(parent);
        JsonValue name = entity.find("name");
        Integer earlier = name == null ? null : plan.names().putIfAbsent(name.string(), number);
        if (name != null && earlier != null) {
            throw name.error("the entity on line " + entities.get(earlier).line() + " is called "
                    + NameHints.quote(name.text()) + " too. Give each a name of its own.");
        }
        entity.elementsOf("children").forEach(child -> collect(child, number));
    }

    private int entityNamed(JsonValue name) {
        if (name.kind != JsonValue.Kind.STRING) {
            throw name.expected("the name of an entity");
        }
        return name.lookUp("entity", name.text(), plan.names());
    }

    /** Returns a handle for constructors to check, in place of the one that a named entity will get. */
    private long standIn(JsonValue name) {
        return FIRST_GENERATION | entityNamed(name);
    }

    private void readParent(int entity) {
        JsonValue parent = entities.get(entity).find("parent");
        if (parent != null) {
            if (parents.get(entity) != Plan.NONE) {
                throw parent.error("this entity is among another's \"children\", so it has a parent already.");
            }
            parents.set(entity, entityNamed(parent));
        }
    }

    /** An entity that names no realm is in its parent's. Walking up to find that also finds a circle of parents. */
    private int[] realms() {
        int[] realms = new int[entities.size()];
        BitSet met = new BitSet();
        BitSet settled = new BitSet();
        IntList chain = new IntList();
        for (int entity = 0; entity < realms.length; entity++) {
            int at = entity;
            for (; at != Plan.NONE && !settled.get(at); at = parents.get(at)) {
                if (met.get(at)) {
                    throw entities.get(at).error("this entity would be its own ancestor. Break the circle of parents.");
                }
                met.set(at);
                chain.add(at);
            }
            for (int realm = at == Plan.NONE ? Plan.NONE : realms[at]; !chain.isEmpty(); ) {
                int next = chain.removeLast();
                realm = entities.get(next)
                        .get("realm", name -> name.lookUp("listed realm", name.string(), plan.realms()), realm);
                realms[next] = realm;
                settled.set(next);
            }
        }
        return realms;
    }

    private void readEntity(int entity, int realm) {
        JsonValue source = entities.get(entity);
        PrefabSource prefabSource = prefabSource(source, this::standIn);
        List<ComponentType<?>> disabled = prefabSource.componentsNamed(source.elementsOf("disabled"));
        plan.entities().add(new Plan.Member(source, prefabSource.prefab(), parents.get(entity), realm, disabled));
        prefabSource.fields().forEach((type, fields) -> link(entity, type, fields, source));
    }

    private void link(int entity, ComponentType<?> type, Map<Field<?>, JsonValue> fields, JsonValue source) {
        if (fields.keySet().stream().anyMatch(field -> field.elementKind() == FieldKind.ENTITY)) {
            plan.links().add(new Plan.Link(entity, type, fields, source));
        }
    }
}
