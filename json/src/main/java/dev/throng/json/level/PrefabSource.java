package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.value.GivenFields;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Prefab;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * A prefab, with the fields as they were written, so that what is made from it can change some and keep the rest.
 *
 * @param own its root's components, with stand-ins for the entities that they name
 * @param prefab all of it, with children and links
 */
public record PrefabSource(
        Prefab own, Map<ComponentType<?>, Written> written, Map<String, PrefabSource> children, Prefab prefab) {
    static final PrefabSource EMPTY = new PrefabSource(Prefab.of(), Map.of(), Map.of(), Prefab.of());

    /** The fields of one value, over its default if the prefab of defaults has one. */
    record Written(Map<Field<?>, JsonValue> fields, Prefab defaults) {
        boolean namesEntities() {
            return fields.keySet().stream().anyMatch(field -> field.elementKind() == FieldKind.ENTITY);
        }
    }

    /**
     * Applies the "without" and then the "components" of a prefab or an entity, to its root alone.
     *
     * @param entities gives what stands for a named entity until it is spawned
     */
    PrefabSource refinedBy(JsonValue source, AllowedTypes components, ToLongFunction<JsonValue> entities) {
        Prefab refined = own;
        Map<ComponentType<?>, Written> all = new LinkedHashMap<>(written);
        for (ComponentType<?> type : componentsNamed(source.elementsOf("without"))) {
            refined = refined.without(type);
            all.remove(type);
        }
        Map<ComponentType<?>, JsonValue> given = components.ofKeys(source.membersOf("components"));
        List<ComponentType<?>> types =
                Stream.concat(all.keySet().stream(), given.keySet().stream()).toList();
        for (Map.Entry<ComponentType<?>, JsonValue> component : given.entrySet()) {
            ComponentType<?> type = component.getKey();
            Written before = all.getOrDefault(type, new Written(Map.of(), defaultsOf(type, types)));
            Written merged = new Written(new LinkedHashMap<>(before.fields), before.defaults);
            merged.fields.putAll(GivenFields.of(type, component.getValue()));
            refined =
                    GivenValue.of(type, merged, component.getValue(), entities).addTo(refined);
            all.put(type, merged);
        }
        for (JsonValue name : source.elementsOf("without")) {
            ComponentType<?> type = componentsNamed(List.of(name)).get(0);
            if (refined.types().contains(type) && !given.containsKey(type)) {
                throw name.error(type + " is required by "
                        + refined.types().stream()
                                .filter(other -> other.required().types().contains(type))
                                .toList()
                        + ". Leave that out too, or keep " + type + ".");
            }
        }
        return new PrefabSource(refined, all, children, refined);
    }

    /** As in a prefab, a component that requires more has the say. */
    private static Prefab defaultsOf(ComponentType<?> type, List<ComponentType<?>> beside) {
        return beside.stream()
                .map(ComponentType::required)
                .filter(required -> required.types().contains(type))
                .max(Comparator.comparingInt(required -> required.types().size()))
                .orElse(EMPTY.own);
    }

    /** Returns it with these children, and with the paths in its entity fields as links. */
    PrefabSource withChildren(Map<String, PrefabSource> newChildren) {
        Prefab whole = own;
        for (Map.Entry<Field<?>, List<JsonValue>> link : paths().entrySet()) {
            whole = whole.link(
                    link.getKey(),
                    link.getValue().stream().map(JsonValue::string).toArray(String[]::new));
        }
        for (Map.Entry<String, PrefabSource> child : newChildren.entrySet()) {
            whole = whole.withChild(child.getKey(), child.getValue().prefab);
        }
        return new PrefabSource(own, written, newChildren, whole);
    }

    /** Returns what stands in each entity field that names any. */
    Map<Field<?>, List<JsonValue>> paths() {
        Map<Field<?>, List<JsonValue>> paths = new LinkedHashMap<>();
        written.values()
                .forEach(value -> value.fields.forEach((field, node) -> {
                    if (field.elementKind() == FieldKind.ENTITY) {
                        List<JsonValue> names = field.kind() == FieldKind.LIST ? node.elements() : List.of(node);
                        if (names.stream().anyMatch(name -> name.kind != JsonValue.Kind.NULL)) {
                            paths.put(field, names);
                        }
                    }
                }));
        return paths;
    }

    List<ComponentType<?>> componentsNamed(List<JsonValue> names) {
        return List.copyOf(new AllowedTypes("component here called", own.types()).ofStrings(names));
    }
}
