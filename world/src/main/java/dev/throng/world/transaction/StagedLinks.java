package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.OnDeath;
import dev.throng.world.column.Block;
import dev.throng.world.column.Mix;
import dev.throng.world.link.LinkCells;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The links that a draft writes, laid over those of a source, and what its destroys will do to both. */
final class StagedLinks {
    /** By holder, the changes to its components that have links. */
    private final Map<Long, Map<ComponentType<?>, Change>> changes = new HashMap<>(0);

    /** For each link and target, the entities that were given it at some step. */
    private final Map<Field<?>, Map<Long, Set<Long>>> given = new HashMap<>(0);

    /** Stands for a link in a source's list of dependencies. */
    static long code(Field<?> link) {
        return Mix.of(link.toString());
    }

    /** Hears of a change, each time that it has changed. */
    void note(Change change) {
        for (Field<?> field : change.key.type().fields()) {
            if (field.onDeath() != null) {
                changes.computeIfAbsent(change.key.entity(), unused -> new HashMap<>(2))
                        .put(change.key.type(), change);
                Map<Long, Set<Long>> holders = given.computeIfAbsent(field, unused -> new HashMap<>());
                LongList targets = addTargets(change, field, new LongList());
                for (int i = 0; i < targets.size(); i++) {
                    holders.computeIfAbsent(targets.get(i), unused -> new HashSet<>())
                            .add(change.key.entity());
                }
            }
        }
    }

    private static LongList addTargets(Change change, Field<?> link, LongList into) {
        if (change.writes(link.column())) {
            Object column = requireNonNull(change.row).columns[link.column()];
            for (int i = 0; i < LinkCells.size(column, 0); i++) {
                into.add(LinkCells.target(column, 0, i));
            }
        }
        return into;
    }

    @Nullable
    Change change(Key key) {
        return changes.getOrDefault(key.entity(), Map.of()).get(key.type());
    }

    Collection<Change> changesOf(ComponentType<?> type) {
        return changes.values().stream()
                .filter(byType -> byType.containsKey(type))
                .map(byType -> requireNonNull(byType.get(type)))
                .toList();
    }

    boolean isChanged(Field<?> link) {
        return given.containsKey(link);
    }

    /** Returns the entities that may have been left with a link to a target. */
    Collection<Long> givenTo(Field<?> link, long target) {
        return given.getOrDefault(link, Map.of()).getOrDefault(target, Set.of());
    }

    /**
     * Says whether an entity is one of those that are destroyed, or dies with one.
     *
     * @param beneath gives an entity's links that destroy, as pairs of a {@link #code} and a target
     */
    boolean dies(long entity, Set<Long> destroyed, LongFunction<long[]> beneath) {
        if (destroyed.isEmpty()) {
            return false;
        }
        Set<Long> searched = new HashSet<>(Set.of(Entity.NONE));
        for (LongList reached = LongList.of(entity); !reached.isEmpty(); ) {
            long at = reached.removeLast();
            if (destroyed.contains(at)) {
                return true;
            } else if (searched.add(at)) {
                addDependencies(at, at < 0 ? new long[0] : beneath.apply(at), reached);
            }
        }
        return false;
    }

    private void addDependencies(long entity, long[] beneath, LongList into) {
        LongList replaced = new LongList();
        for (Change change : changes.containsKey(entity) ? changes.get(entity).values() : List.<Change>of()) {
            for (Field<?> field : change.key.type().fields()) {
                if (field.onDeath() == OnDeath.DESTROY && (change.removes || change.writes(field.column()))) {
                    replaced.add(code(field));
                    addTargets(change, field, into);
                }
            }
        }
        for (int i = 0; i < beneath.length; i += 2) {
            if (!replaced.contains(beneath[i])) {
                into.add(beneath[i + 1]);
            }
        }
    }

    /** Returns a value as it will be once some entities have died, or null if it will be removed. */
    static @Nullable Block afterDeaths(ComponentType<?> type, Block value, LongPredicate dies) {
        Block result = new Block(type.fields(), 1);
        value.copy(0, result, 0);
        for (Field<?> field : type.fields()) {
            Object column = value.columns[field.column()];
            for (int i = 0; field.onDeath() != null && i < LinkCells.size(column, 0); i++) {
                long target = LinkCells.target(column, 0, i);
                if (target != Entity.NONE && dies.test(target)) {
                    if (field.onDeath() != OnDeath.CLEAR) {
                        return null;
                    }
                    LinkCells.clear(result.columns[field.column()], 0, target);
                }
            }
        }
        return result;
    }
}
