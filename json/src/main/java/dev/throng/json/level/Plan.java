package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * A level that has been checked. Entities and realms are given by their places in its lists. The file's own entities come
 * first, and then the descendants that their prefabs bring.
 */
public record Plan(
        String file,
        Map<String, PrefabSource> prefabs,
        Map<String, Integer> realms,
        Map<String, Integer> names,
        List<Member> entities,
        List<GivenValue<?>> singletons,
        List<Link> links) {

    /** In place of a parent, a realm, or the entity of a singleton. */
    static final int NONE = -1;

    record Member(
            JsonValue source, Prefab prefab, int parent, int realm, List<ComponentType<?>> disabled, boolean brought) {}

    /** A component or singleton that names entities. It is made again once they all have handles. */
    record Link(
            int entity,
            ComponentType<?> type,
            PrefabSource.Written fields,
            JsonValue source,
            ToIntFunction<JsonValue> places) {}

    public <T> T named(String what, String name, Map<String, T> known) {
        T found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException("In " + file + ", " + NameHints.unknown(what, name, known.keySet()));
        }
        return found;
    }
}
