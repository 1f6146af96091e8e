package dev.throng.world.link;

import dev.throng.collections.Handles;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Parent_;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Links as maps, which finds every holder by a scan. Each link is the only field of its component. */
final class NaiveLinks {
    /** A child moves to the end when it gets a parent, so this is also the order of children. */
    final Map<Long, Map<Field<?>, List<Long>>> entities = new LinkedHashMap<>();

    final List<Long> dead = new ArrayList<>();

    void spawn(long entity) {
        entities.put(entity, new HashMap<>());
    }

    void set(long holder, Field<?> link, List<Long> targets) {
        if (entities.containsKey(holder)) {
            entities.get(holder).put(link, new ArrayList<>(targets));
        }
    }

    void remove(long holder, Field<?> link) {
        entities.getOrDefault(holder, new HashMap<>()).remove(link);
    }

    long parent(long child) {
        return entities.get(child)
                .getOrDefault(Parent_.ENTITY, List.of(Entity.NONE))
                .get(0);
    }

    boolean descendsFrom(long entity, long ancestor) {
        return entity != Entity.NONE && (entity == ancestor || descendsFrom(parent(entity), ancestor));
    }

    void setParent(long child, long parent) {
        if (parent == Entity.NONE) {
            remove(child, Parent_.ENTITY);
        } else if (parent != parent(child)) {
            entities.put(child, entities.remove(child));
            set(child, Parent_.ENTITY, List.of(parent));
        }
    }

    void destroy(long entity) {
        if (entities.remove(entity) != null) {
            dead.add(entity);
            cut(target -> target == entity);
        }
    }

    /** Deals with the links that were written with dead targets. */
    void settle() {
        cut(target -> target != Entity.NONE && !entities.containsKey(target));
    }

    private void cut(LongPredicate gone) {
        for (long holder : List.copyOf(entities.keySet())) {
            Map.copyOf(entities.getOrDefault(holder, Map.of())).forEach((link, targets) -> {
                if (targets.stream().anyMatch(gone::test)) {
                    switch (link.onDeath()) {
                        case DESTROY -> destroy(holder);
                        case REMOVE -> remove(holder, link);
                        case CLEAR -> {
                            targets.removeIf(gone::test);
                            if (link.kind() != FieldKind.LIST) {
                                targets.add(Entity.NONE);
                            }
                        }
                    }
                }
            });
        }
    }

    long[] holders(Field<?> link, long target) {
        return entities.keySet().stream()
                .filter(holder ->
                        entities.get(holder).getOrDefault(link, List.of()).contains(target))
                .sorted(Comparator.comparingInt(holder -> link.equals(Parent_.ENTITY) ? 0 : Handles.index(holder)))
                .mapToLong(Long::longValue)
                .toArray();
    }
}
