package dev.throng.json.level;

import dev.throng.json.text.Node;
import dev.throng.json.value.GivenFields;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** A prefab, with the fields as they were written, so that what is made from it can change some and keep the rest. */
public record Recipe(Prefab prefab, Map<ComponentType<?>, Map<Field<?>, Node>> fields) {
    static final Recipe EMPTY = new Recipe(Prefab.of(), Map.of());

    /**
     * Applies the "without" and then the "components" of a prefab or an entity.
     *
     * @param entities gives what stands for a named entity until the level is spawned
     */
    Recipe refinedBy(Node source, Types components, ToLongFunction<Node> entities) {
        Prefab refined = prefab;
        Map<ComponentType<?>, Map<Field<?>, Node>> written = new LinkedHashMap<>(fields);
        for (ComponentType<?> type : componentsNamed(source.elementsOf("without"))) {
            refined = refined.without(type);
            written.remove(type);
        }
        for (Map.Entry<ComponentType<?>, Node> component :
                components.ofKeys(source.membersOf("components")).entrySet()) {
            ComponentType<?> type = component.getKey();
            Map<Field<?>, Node> merged = new LinkedHashMap<>(written.getOrDefault(type, Map.of()));
            merged.putAll(GivenFields.of(type, component.getValue()));
            refined = Setting.of(type, merged, component.getValue(), entities).addTo(refined);
            written.put(type, merged);
        }
        return new Recipe(refined, written);
    }

    List<ComponentType<?>> componentsNamed(List<Node> names) {
        return List.copyOf(new Types("component here called", fields.keySet()).ofStrings(names));
    }
}
