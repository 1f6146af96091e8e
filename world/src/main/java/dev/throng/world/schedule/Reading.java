package dev.throng.world.schedule;

import dev.throng.world.ComponentType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A system whose progress a save keeps.
 * @param subject the event or removed component that it reads, or null if it has a filter
 */
public record Reading(
        String name,
        List<String> formerNames,
        @Nullable ComponentType<?> subject,
        List<ComponentType<?>> added,
        List<ComponentType<?>> changed) {
    public boolean filters() {
        return subject == null;
    }

    /** Returns {@link #filter} or {@link #inbox} for each type that it hears of. */
    public Set<String> watches() {
        return subject != null
                ? Set.of(inbox(subject))
                : Stream.concat(added.stream(), changed.stream())
                        .map(Reading::filter)
                        .collect(Collectors.toSet());
    }

    public static String filter(ComponentType<?> type) {
        return "filter " + type;
    }

    public static String inbox(ComponentType<?> type) {
        return "inbox " + type;
    }
}
