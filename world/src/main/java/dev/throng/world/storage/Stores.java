package dev.throng.world.storage;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Storage;
import dev.throng.world.entity.Core;
import dev.throng.world.index.FieldIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's stores. Each is made when its type is first used, on the world's own thread. */
public final class Stores {
    private final Core core;
    private final Map<ComponentType<?>, Storage> overrides;
    private final Map<String, Store> byName = new HashMap<>();
    private final List<Store> all = new ArrayList<>();
    private @Nullable Store[] byType = new Store[0];
    private KeyedRows[] keyed = new KeyedRows[0];
    private boolean sealed;

    public Stores(Core core, Map<ComponentType<?>, Storage> overrides) {
        this.core = core;
        this.overrides = Map.copyOf(overrides);
    }

    /** Is called once the world is built. A store that is made later gets its watchers as it is made. */
    public void seal() {
        sealed = true;
        all.forEach(Store::seal);
    }

    public List<Store> all() {
        return all;
    }

    /** Returns the rows of every component that is not in tables. */
    public KeyedRows[] keyed() {
        return keyed;
    }

    public @Nullable Store find(ComponentType<?> type) {
        return type.id() < byType.length ? byType[type.id()] : null;
    }

    public Storage storageOf(ComponentType<?> type) {
        return overrides.getOrDefault(type, type.storage());
    }

    public Store of(ComponentType<?> type) {
        Store store = find(type);
        if (store == null) {
            store = create(type);
            if (sealed) {
                store.seal();
            }
        }
        return store;
    }

    public Store component(ComponentType<?> type) {
        return of(requireRole(type, ComponentType.Role.COMPONENT));
    }

    public static <R> ComponentType<R> requireRole(ComponentType<R> type, ComponentType.Role role) {
        if (type.role() != role) {
            throw new IllegalArgumentException(
                    type + " is " + describe(type.role()) + ", but " + describe(role) + " is needed here.");
        }
        return type;
    }

    private static String describe(ComponentType.Role role) {
        return (role == ComponentType.Role.EVENT ? "an " : "a ") + role.name().toLowerCase(Locale.ROOT);
    }

    private Store create(ComponentType<?> type) {
        if (byName.containsKey(type.name())) {
            throw new IllegalArgumentException("This world already has another type named " + type
                    + ". Give one of them a name of its own, as in @Component(name = \"...\").");
        }
        Store store = new Store(all.size(), type, storageOf(type), core.tables, core.workers);
        byName.put(type.name(), store);
        all.add(store);
        byType = Arrays.copyOf(byType, Math.max(byType.length, type.id() + 1));
        byType[type.id()] = store;
        if (store.keyed != null && type.role() == ComponentType.Role.SINGLETON) {
            store.keyed.allocate(1);
            store.keyed.add(0);
            return store;
        }
        if (store.keyed != null) {
            keyed = Arrays.copyOf(keyed, keyed.length + 1);
            keyed[keyed.length - 1] = store.keyed;
            KeyedRows rows = store.keyed;
            rows.whenInhabited(() -> core.lifecycle.enlist(rows));
            store.keyed.bound(core.bound());
        }
        // Interpolation needs to know which rows were written between ticks, and checking which were not.
        if (type.isInterpolated() || (core.checked && type.role() == ComponentType.Role.COMPONENT)) {
            store.watch();
        }
        for (Field<?> field : type.fields()) {
            if (field.isIndexed()) {
                core.indexes.add(new FieldIndex(core, store, field));
                core.lifecycle.expectTies();
            }
        }
        return store;
    }
}
