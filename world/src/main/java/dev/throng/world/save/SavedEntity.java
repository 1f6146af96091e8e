package dev.throng.world.save;

import java.util.Map;
import java.util.Set;

/**
 * One entity of a {@link WorldState}.
 *
 * @param components by name, the engine's own ({@code throng.*}) included. Each maps field names to values: a box, a
 *     string, a constant's name, a set of names, or a list of boxes. A tag or a transient component has no fields.
 * @param disabled the names of those of its components that are disabled
 * @param marks the engine's own notes on it, such as that a system's change filter has yet to visit it
 */
public record SavedEntity(
        long handle, int realm, Map<String, Map<String, Object>> components, Set<String> disabled, Set<String> marks) {}
