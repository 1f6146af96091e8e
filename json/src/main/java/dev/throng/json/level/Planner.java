package dev.throng.json.level;

import dev.throng.collections.IntList;
import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.json.text.Source;
import dev.throng.json.value.GivenFields;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks a level's file, and resolves its names. A chain of parents may be any length, so that does not recurse. */
public final class Planner {
    private static final List<String> FILE_KEYS = List.of("prefabs", "realms", "singletons", "entities", Source.SCHEMA);
    private static final List<String> ENTITY_KEYS =
            List.of("name", "prefab", "without", "components", "disabled", "realm", "parent", "children");
    static final long FIRST_GENERATION = 1L << Integer.SIZE;

    /** Keeps a few lines that nest prefabs from filling the heap. */
    private static final int MOST_BROUGHT = 1 << 20;

    private final AllowedTypes components;
    private final AllowedTypes singletons;
    private final List<JsonValue> entities = new ArrayList<>();

    /** For each of the file's entities its parent, and then for each that a prefab brings the entity that it comes with. */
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
        new PrefabReader(components, plan.prefabs()).read(root.membersOf("prefabs"));
        for (JsonValue realm : root.elementsOf("realms")) {
            if (plan.realms().putIfAbsent(realm.string(), plan.realms().size()) != null) {
                throw realm.error("the realm " + NameHints.quote(realm.text()) + " is listed twice.");
            }
        }
        root.elementsOf("entities").forEach(entity -> collect(entity, Plan.NONE));
        List<List<PrefabNode>> families =
                IntStream.range(0, entities.size()).mapToObj(this::family).toList();
        for (int entity = 0; entity < entities.size(); entity++) {
            readParent(entity);
        }
        int[] realms = realms();
        for (int entity = 0; entity < realms.length; entity++) {
            readEntity(families.get(entity).get(0), realms[entity]);
        }
        for (int entity = 0; entity < realms.length; entity++) {
            for (PrefabNode node : families.get(entity)) {
                if (node.parent != null) {
                    plan.entities()
                            .add(new Plan.Member(
                                    entities.get(entity),
                                    node.source.own(),
                                    node.parent.place,
                                    realms[entity],
                                    List.of(),
                                    true));
                    link(node, node.source, entities.get(entity));
                }
            }
        }
        singletons.ofKeys(root.membersOf("singletons")).forEach((type, singleton) -> {
            PrefabSource.Written fields = new PrefabSource.Written(GivenFields.of(type, singleton), Prefab.of());
            plan.singletons().add(GivenValue.of(type, fields, singleton, name -> FIRST_GENERATION | entityNamed(name)));
            if (fields.namesEntities()) {
                plan.links().add(new Plan.Link(Plan.NONE, type, fields, singleton, this::entityNamed));
            }
        });
        return plan;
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
            for (; at != Plan.NONE && !settled.get(at); at = inFile(parents.get(at))) {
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

    private int inFile(int entity) {
        return entity < entities.size() ? entity : parents.get(entity);
    }

    /** Gives places and names to the entities that an entity's prefab stands for. */
    private List<PrefabNode> family(int entity) {
        JsonValue source = entities.get(entity);
        List<PrefabNode> nodes = PrefabNode.of(
                source.get("prefab", name -> name.lookUp("prefab", name.string(), plan.prefabs()), PrefabSource.EMPTY));
        JsonValue name = source.find("name");
        for (PrefabNode node : nodes) {
            node.place = node.parent == null ? entity : parents.size();
            if (node.parent != null) {
                parents.add(entity);
            }
            if (name != null) {
                plan.names().putIfAbsent(name.text() + node.path, node.place);
            }
        }
        if (parents.size() - entities.size() > MOST_BROUGHT) {
            throw source.error("the level's prefabs bring more than " + MOST_BROUGHT + " children. Split the level.");
        }
        return nodes;
    }

    private void readEntity(PrefabNode node, int realm) {
        JsonValue source = entities.get(node.place);
        // Until the level is spawned, constructors check a stand-in for each handle.
        PrefabSource refined =
                node.source.refinedBy(source, components, name -> FIRST_GENERATION | place(node, name, source));
        List<ComponentType<?>> disabled = refined.componentsNamed(source.elementsOf("disabled"));
        plan.entities().add(new Plan.Member(source, refined.own(), parents.get(node.place), realm, disabled, false));
        link(node, refined, source);
    }

    private void link(PrefabNode node, PrefabSource values, JsonValue source) {
        values.paths().values().stream()
                .flatMap(List::stream)
                .filter(name -> name.kind != JsonValue.Kind.NULL)
                .forEach(name -> place(node, name, source));
        values.written().forEach((type, fields) -> {
            if (fields.namesEntities()) {
                plan.links().add(new Plan.Link(node.place, type, fields, source, name -> place(node, name, source)));
            }
        });
    }

    /** What a prefab wrote is a path, and what an entity wrote is a name. */
    private int place(PrefabNode from, JsonValue name, JsonValue source) {
        if (!name.isUnder("prefabs")) {
            return entityNamed(name);
        }
        PrefabNode target = from.follow(name);
        if (target == null) {
            throw source.error("its prefab has the path " + NameHints.quote(name.text())
                    + ", which leads out of it. Use that prefab as another's child, or set the field here.");
        }
        return target.place;
    }
}
