package dev.throng.world.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a world should hold, as maps of maps. It shares no code with the engine. */
final class NaiveWorld {
    static final class Being {
        final Map<ComponentType<?>, Record> values = new HashMap<>();
        final Map<ComponentType<?>, Record> synced = new HashMap<>();
        final Set<ComponentType<?>> disabled = new HashSet<>();
        final Set<Watcher> unseenBy = new HashSet<>();
        final List<Long> children = new ArrayList<>();
        long parent;
        int realm;

        boolean isActive(ComponentType<?> type) {
            return values.containsKey(type) && !disabled.contains(type);
        }

        Being copy() {
            Being copy = new Being();
            copy.values.putAll(values);
            copy.synced.putAll(synced);
            copy.disabled.addAll(disabled);
            copy.unseenBy.addAll(unseenBy);
            copy.children.addAll(children);
            copy.parent = parent;
            copy.realm = realm;
            return copy;
        }
    }

    record Removal(long entity, Record value) {}

    final Map<Long, Being> beings = new TreeMap<>();
    final Set<Integer> realms = new TreeSet<>(Set.of(0));
    final Set<Integer> asleep = new HashSet<>();
    final List<Removal> unreadRemovals = new ArrayList<>();
    final Set<Long> everSpawned = new HashSet<>();
    long tick;

    private final List<Watcher> watchers;

    NaiveWorld(List<Watcher> watchers) {
        this.watchers = watchers;
    }

    NaiveWorld copy() {
        NaiveWorld copy = new NaiveWorld(watchers);
        beings.forEach((entity, being) -> copy.beings.put(entity, being.copy()));
        copy.realms.addAll(realms);
        copy.asleep.addAll(asleep);
        copy.unreadRemovals.addAll(unreadRemovals);
        copy.everSpawned.addAll(everSpawned);
        copy.tick = tick;
        return copy;
    }

    static ComponentType<?> typeOf(Record value) {
        return ComponentType.of(value.getClass());
    }

    boolean isAlive(long entity) {
        return beings.containsKey(entity);
    }

    boolean has(long entity, ComponentType<?> type) {
        return isAlive(entity) && beings.get(entity).values.containsKey(type);
    }

    <R> R get(long entity, Class<R> type) {
        return type.cast(beings.get(entity).values.get(ComponentType.of(type)));
    }

    List<Long> holders(ComponentType<?> type) {
        return beings.keySet().stream().filter(entity -> has(entity, type)).toList();
    }

    void spawn(long entity, int realm, Record... components) {
        assertThat(everSpawned.add(entity)).as("a handle is given out once").isTrue();
        if (realms.contains(realm)) {
            beings.put(entity, new Being());
            beings.get(entity).realm = realm;
            Stream.of(components).forEach(component -> add(entity, component));
        }
    }

    boolean add(long entity, Record value) {
        ComponentType<?> type = typeOf(value);
        if (!isAlive(entity) || has(entity, type)) {
            return false;
        }
        Being being = beings.get(entity);
        being.values.put(type, value);
        watchers.stream().filter(watcher -> watcher.types().contains(type)).forEach(being.unseenBy::add);
        return true;
    }

    void set(long entity, Record value) {
        if (isAlive(entity) && !add(entity, value)) {
            beings.get(entity).values.put(typeOf(value), value);
        }
    }

    boolean remove(long entity, ComponentType<?> type) {
        if (!has(entity, type)) {
            return false;
        }
        beings.get(entity).disabled.remove(type);
        unreadRemovals.add(new Removal(entity, beings.get(entity).values.remove(type)));
        return true;
    }

    void setEnabled(long entity, ComponentType<?> type, boolean enabled) {
        if (has(entity, type) && enabled) {
            beings.get(entity).disabled.remove(type);
        } else if (has(entity, type)) {
            beings.get(entity).disabled.add(type);
        }
    }

    boolean destroy(long entity) {
        if (!isAlive(entity)) {
            return false;
        }
        List.copyOf(beings.get(entity).children).forEach(this::destroy);
        List.copyOf(beings.get(entity).values.keySet()).forEach(type -> remove(entity, type));
        setParent(entity, Entity.NONE);
        beings.remove(entity);
        return true;
    }

    void setParent(long child, long parent) {
        Being being = beings.get(child);
        if (being == null || being.parent == parent || (parent != Entity.NONE && !isAlive(parent))) {
            return;
        }
        if (being.parent != Entity.NONE) {
            beings.get(being.parent).children.remove(Long.valueOf(child));
        }
        being.parent = parent;
        if (parent != Entity.NONE) {
            beings.get(parent).children.add(child);
        }
    }

    int depth(long entity) {
        long parent = beings.get(entity).parent;
        return parent == Entity.NONE ? 0 : 1 + depth(parent);
    }

    void move(long entity, int realm) {
        if (isAlive(entity) && realms.contains(realm)) {
            beings.get(entity).realm = realm;
            beings.get(entity).children.forEach(child -> move(child, realm));
        }
    }

    void dropRealm(int realm) {
        Selection.ALL.inRealm(realm).in(this).forEach(this::destroy);
        realms.remove(realm);
        asleep.remove(realm);
    }

    /** Notices the values that differ from what they were at the last sync. */
    void sync(ComponentType<?> type) {
        for (Being being : beings.values()) {
            Record value = being.values.get(type);
            if (value != null && !value.equals(being.synced.put(type, value))) {
                watchers.stream()
                        .filter(watcher -> watcher.changed().contains(type))
                        .forEach(being.unseenBy::add);
            }
        }
    }
}
