package dev.throng.world.transaction;

import dev.throng.world.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** New parents, laid over those of a source. */
final class StagedFamilies {
    private final Map<Long, Long> parents = new HashMap<>(0);
    private final Set<Long> givenChildren = new HashSet<>(0);

    long parent(long entity, LongUnaryOperator beneath) {
        Long staged = parents.get(entity);
        return staged != null ? staged : entity < 0 ? Entity.NONE : beneath.applyAsLong(entity);
    }

    void setParent(long child, long parent, EditSource source, Spawns spawns) {
        // Only one with children can be its new parent's ancestor, so a chain is built in linear time from either end.
        boolean leaf = !givenChildren.contains(child) && !source.isKnownAsParent(child);
        for (long at = parent; at != Entity.NONE; at = leaf ? Entity.NONE : parent(at, source::knownParent)) {
            if (at == child) {
                throw new IllegalArgumentException("Entity " + spawns.name(parent) + " cannot be the parent of "
                        + spawns.name(child) + ", which would then be its own ancestor.");
            }
        }
        parents.put(child, parent);
        givenChildren.add(parent);
    }

    /** Says whether an entity or one of its ancestors is in a set. */
    boolean descendsFrom(long entity, Set<Long> roots, LongUnaryOperator beneath) {
        // Parents that were read at different fences can seem to form a cycle. Such a transaction conflicts.
        Set<Long> passed = roots.isEmpty() ? Set.of() : new HashSet<>();
        for (long at = entity; at != Entity.NONE && !roots.isEmpty() && passed.add(at); at = parent(at, beneath)) {
            if (roots.contains(at)) {
                return true;
            }
        }
        return false;
    }
}
