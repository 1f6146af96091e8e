package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The types that were read from saves. A world keeps one only until the program's own type of that name turns up.
 * Equal descriptions share one type, so that opening saves again and again does not use up the numbers of types.
 */
public final class SavedTypes {
    private static final int MOST_SHARED = 1024;
    private static final Map<List<Object>, ComponentType<Map<String, Object>>> SHARED = new HashMap<>();
    private static final Set<ComponentType<?>> ALL = Collections.newSetFromMap(new WeakHashMap<>());

    private SavedTypes() {}

    public static synchronized ComponentType<Map<String, Object>> intern(
            List<Object> description, ComponentType.Builder<Map<String, Object>> builder) {
        if (SHARED.size() == MOST_SHARED) {
            SHARED.clear();
        }
        ComponentType<Map<String, Object>> type = SHARED.computeIfAbsent(description, unused -> builder.build());
        ALL.add(type);
        return type;
    }

    public static synchronized boolean contains(ComponentType<?> type) {
        return ALL.contains(type);
    }
}
