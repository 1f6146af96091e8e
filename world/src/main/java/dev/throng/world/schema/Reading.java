package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import java.util.List;
import java.util.Set;

/**
 * A system whose progress a save keeps.
 *
 * @param filters whether it has a filter for additions or changes, and not an inbox
 * @param watches {@link #filter} or {@link #inbox} for each type that it hears of
 */
public record Reading(String name, List<String> formerNames, boolean filters, Set<String> watches) {
    public static String filter(ComponentType<?> type) {
        return "filter " + type;
    }

    public static String inbox(ComponentType<?> type) {
        return "inbox " + type;
    }
}
