package dev.throng.json.level;

import dev.throng.json.text.Node;
import dev.throng.json.value.ValueReader;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** A prefab, with the fields as they were written, so that what is made from it can change some and keep the rest. */
public record Recipe(Prefab prefab, Map<ComponentType<?>, Map<Field<?>, Node>> fields) {
    static final Recipe EMPTY = new Recipe(Prefab.of(), Map.of());

    /** Applies the "without" and then the "components" of a prefab or an entity. */
    Recipe refinedBy(Node source, Map<String, ComponentType<?>> components) {
        Prefab refined = prefab;
        Map<ComponentType<?>, Map<Field<?>, Node>> written = new LinkedHashMap<>(fields);
        for (Node name : source.elementsOf("without")) {
            ComponentType<?> type = componentNamed(name);
            refined = refined.without(type);
            written.remove(type);
        }
        for (Node component : source.membersOf("components")) {
            ComponentType<?> type = component.lookUp("component", component.key(), components);
            Map<Field<?>, Node> merged = new LinkedHashMap<>(written.getOrDefault(type, Map.of()));
            merged.putAll(ValueReader.fields(type, component));
            refined = Setting.of(type, merged, component).addTo(refined);
            written.put(type, merged);
        }
        return new Recipe(refined, written);
    }

    ComponentType<?> componentNamed(Node name) {
        Map<String, ComponentType<?>> own = new TreeMap<>();
        fields.keySet().forEach(type -> own.put(type.name(), type));
        return name.lookUp("component here called", name.string(), own);
    }
}
