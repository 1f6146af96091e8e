package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import dev.throng.world.Migration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a program has said about the changes that cannot be made without its word. */
public final class AllowedChanges {
    public final Map<ComponentType<?>, Migration<?>> migrations = new LinkedHashMap<>();

    /** By type, the fields and constants that may be lost. The empty name stands for all. */
    final Map<ComponentType<?>, Set<String>> discards = new LinkedHashMap<>();

    /** The types, systems and names in an order that may be lost, as they were saved. */
    public final Set<String> discardedNames = new HashSet<>();

    public <R> void migrate(ComponentType<R> type, Migration<R> migration) {
        if (type.version() == 1) {
            throw new IllegalArgumentException(
                    type + " has the version 1, so no save is older and its migration would never "
                            + "run. Raise it: version = 2, in the record's annotation.");
        }
        if (migrations.putIfAbsent(type, migration) != null) {
            throw new IllegalArgumentException(
                    type + " has a migration already. One serves every version: it is told which was saved.");
        }
    }

    public void discard(ComponentType<?> type, List<String> parts) {
        discards.computeIfAbsent(type, unused -> new HashSet<>()).addAll(parts.isEmpty() ? List.of("") : parts);
    }

    public void discard(String savedName) {
        if (savedName.startsWith(Layouts.BUILT_IN)) {
            throw new IllegalArgumentException(savedName + " is the engine's own, and cannot be discarded.");
        }
        discardedNames.add(savedName);
    }

    boolean mayLose(ComponentType<?> type, String part) {
        Set<String> parts = discards.getOrDefault(type, Set.of());
        return parts.contains("") || parts.contains(part);
    }
}
