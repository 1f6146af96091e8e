package dev.throng.json.level;

import dev.throng.collections.IntList;
import dev.throng.json.text.Names;
import dev.throng.json.text.Node;
import dev.throng.json.text.Source;
import dev.throng.json.value.ValueReader;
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
import org.jspecify.annotations.Nullable;

/** Checks a level's file, and resolves its names. Chains of prefabs and parents may be any length, so neither recurses. */
public final class Planner {
    private static final List<String> FILE_KEYS = List.of("prefabs", "realms", "singletons", "entities");
    private static final List<String> PREFAB_KEYS = List.of("prefab", "without", "components");
    private static final List<String> ENTITY_KEYS =
            List.of("name", "prefab", "without", "components", "disabled", "realm", "parent", "children");

    private final Map<String, ComponentType<?>> components = new TreeMap<>();
    private final Map<String, ComponentType<?>> singletons = new TreeMap<>();
    private final List<Node> entities = new ArrayList<>();
    private final IntList parents = new IntList();
    private final Plan plan;

    private Planner(String file, Map<String, ComponentType<?>> types, Map<String, Recipe> prefabs) {
        types.forEach((name, type) -> {
            if (type.role() != ComponentType.Role.EVENT) {
                (type.role() == ComponentType.Role.SINGLETON ? singletons : components).put(name, type);
            }
        });
        plan = new Plan(
                file,
                new TreeMap<>(prefabs),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    public static Plan read(
            Source source, String file, Map<String, ComponentType<?>> types, Map<String, Recipe> prefabs)
            throws IOException {
        Node root = source.next();
        if (root == null) {
            throw source.error("it is empty. A level is an object such as {\"entities\": []}.");
        }
        Node more = source.next();
        if (more != null) {
            throw more.error("more follows the level's closing brace. A file holds one object.");
        }
        return new Planner(file, types, prefabs).plan(root.allow(FILE_KEYS));
    }

    private Plan plan(Node root) {
        readPrefabs(root.membersOf("prefabs"));
        for (Node realm : root.elementsOf("realms")) {
            if (plan.realms().putIfAbsent(realm.string(), plan.realms().size()) != null) {
                throw realm.error("the realm " + Names.quote(realm.text()) + " is listed twice.");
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
        for (Node singleton : root.membersOf("singletons")) {
            ComponentType<?> type = singleton.lookUp("singleton", singleton.key(), singletons);
            Map<Field<?>, Node> fields = ValueReader.fields(type, singleton);
            plan.singletons().add(Setting.of(type, fields, singleton));
            link(Plan.NONE, fields);
        }
        return plan;
    }

    private void readPrefabs(Collection<Node> sources) {
        Map<String, Node> waiting = new LinkedHashMap<>();
        for (Node source : sources) {
            if (plan.prefabs().containsKey(source.key())) {
                throw source.error("another file has a prefab of this name. Give this one another.");
            }
            waiting.put(source.key(), source.allow(PREFAB_KEYS));
        }
        Set<String> known = new TreeSet<>(waiting.keySet());
        known.addAll(plan.prefabs().keySet());
        for (Node source : sources) {
            Deque<Node> chain = new ArrayDeque<>();
            for (Node at = waiting.remove(source.key()); at != null; at = nextBase(at, waiting, known)) {
                chain.push(at);
            }
            chain.forEach(this::readPrefab);
        }
    }

    /** Takes out the prefab that this one is made from, unless that is ready. */
    private @Nullable Node nextBase(Node prefab, Map<String, Node> waiting, Set<String> known) {
        Node base = prefab.find("prefab");
        if (base == null || plan.prefabs().containsKey(base.string())) {
            return null;
        } else if (!known.contains(base.text())) {
            throw base.error(Names.unknown("prefab", base.text(), known));
        } else if (!waiting.containsKey(base.text())) {
            throw base.error(
                    "the prefab " + Names.quote(base.text()) + " would be made from itself. Break the circle.");
        }
        return waiting.remove(base.text());
    }

    private void readPrefab(Node source) {
        Recipe recipe = recipe(source);
        recipe.fields()
                .values()
                .forEach(fields -> fields.forEach((field, value) -> ValueReader.read(field, value, name -> {
                    throw name.error(
                            "a prefab cannot name an entity. Set this field in the entities that are made from it.");
                })));
        plan.prefabs().put(source.key(), recipe);
    }

    private Recipe recipe(Node source) {
        return source.get("prefab", name -> name.lookUp("prefab", name.string(), plan.prefabs()), Recipe.EMPTY)
                .refinedBy(source, components);
    }

    private void collect(Node entity, int parent) {
        int number = entities.size();
        entities.add(entity.allow(ENTITY_KEYS));
        parents.add(parent);
        Node name = entity.find("name");
        Integer earlier = name == null ? null : plan.names().putIfAbsent(name.string(), number);
        if (name != null && earlier != null) {
            throw name.error("the entity on line " + entities.get(earlier).line() + " is called "
                    + Names.quote(name.text()) + " too. Give each a name of its own.");
        }
        entity.elementsOf("children").forEach(child -> collect(child, number));
    }

    private int entityNamed(Node name) {
        if (name.kind != Node.Kind.STRING) {
            throw name.expected("the name of an entity");
        }
        return name.lookUp("entity", name.text(), plan.names());
    }

    private void readParent(int entity) {
        Node parent = entities.get(entity).find("parent");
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
        Node source = entities.get(entity);
        Recipe recipe = recipe(source);
        List<ComponentType<?>> disabled = source.elementsOf("disabled").stream()
                .<ComponentType<?>>map(recipe::componentNamed)
                .toList();
        plan.entities().add(new Plan.Member(source, recipe.prefab(), parents.get(entity), realm, disabled));
        recipe.fields().values().forEach(fields -> link(entity, fields));
    }

    private void link(int entity, Map<Field<?>, Node> fields) {
        fields.forEach((field, value) -> {
            if (field.elementKind() == FieldKind.ENTITY) {
                ValueReader.read(field, value, this::entityNamed);
                plan.links().add(new Plan.Link(entity, field, value));
            }
        });
    }
}
