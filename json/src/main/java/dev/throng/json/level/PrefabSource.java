package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.value.GivenFields;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** A prefab, with the fields as they were written, so that what is made from it can change some and keep the rest. */
public record PrefabSource(Prefab prefab, Map<ComponentType<?>, Map<Field<?>, JsonValue>> fields) {
    static final PrefabSource EMPTY = new PrefabSource(Prefab.of(), Map.of());

    /**
     * Applies the "without" and then the "components" of a prefab or an entity.
     *
     * @param entities gives what stands for a named entity until the level is spawned
     */
    PrefabSource refinedBy(JsonValue source, AllowedTypes components, ToLongFunction<JsonValue> entities) {
        Prefab refined = prefab;
        Map<ComponentType<?>, Map<Field<?>, JsonValue>> written = new LinkedHashMap<>(fields);
        for (ComponentType<?> type : componentsNamed(source.elementsOf("without"))) {
            refined = refined.without(type);
            written.remove(type);
        }
        for (Map.Entry<ComponentType<?>, JsonValue> component :
                components.ofKeys(source.membersOf("components")).entrySet()) {
            ComponentType<?> type = component.getKey();
            Map<Field<?>, JsonValue> merged = new LinkedHashMap<>(written.getOrDefault(type, Map.of()));
            merged.putAll(GivenFields.of(type, component.getValue()));
            refined =
                    GivenValue.of(type, merged, component.getValue(), entities).addTo(refined);
            written.put(type, merged);
        }
        return new PrefabSource(refined, written);
    }

    List<ComponentType<?>> componentsNamed(List<JsonValue> names) {
        return List.copyOf(new AllowedTypes("component here called", fields.keySet()).ofStrings(names));
    }
}
