package dev.throng.world.storage;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import dev.throng.world.column.Cells;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Ghosts;
import dev.throng.world.index.FieldIndex;
import dev.throng.world.record.SavedTypes;
import dev.throng.world.record.TypeCodec;
import dev.throng.world.schema.Adoption;
import dev.throng.world.schema.LikelyRename;
import dev.throng.world.table.Layer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's stores. Each is made when its type is first used, on the world's own thread. */
public final class Stores {
    /** The component that marks {@link Ghosts}, if the world was built with it. */
    public @Nullable Store ghostMark;

    private final Core core;
    private final Map<ComponentType<?>, Storage> overrides;
    private final Map<String, Store> byName = new HashMap<>();
    private final List<Store> all = new ArrayList<>();
    private @Nullable Store[] byType = new Store[0];
    private KeyedRows[] keyed = new KeyedRows[0];
    private final List<Consumer<Store>> observers = new ArrayList<>();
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

    /**
     * Hears that a store has gained a watcher after the world was built.
     *
     * @param copied whether it now keeps a second copy of its values, and did not before
     */
    public void rewatch(Store store, boolean copied) {
        if (copied) {
            store.refill();
        }
        store.seal();
        core.spawner.forgetPrefab();
    }

    public List<Store> all() {
        return all;
    }

    /** Tells of each store, now and as it is made, and again if it takes on the program's type. */
    public void forEachEver(Consumer<Store> observer) {
        all.forEach(observer);
        observers.add(observer);
    }

    public @Nullable Store named(String name) {
        return byName.get(name);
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
            Store namesake = namesake(type);
            if (!SavedTypes.contains(type)) {
                checkNotRenamed(type, namesake);
            }
            store = namesake == null ? create(type) : share(namesake, type);
            byType = Arrays.copyOf(byType, Math.max(byType.length, type.id() + 1));
            byType[type.id()] = store;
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

    public static <R> ComponentType<R> requireUnstaged(ComponentType<R> type, String writer) {
        if (type.isStaged()) {
            throw new IllegalArgumentException(writer + " cannot write " + type + ", which is "
                    + (type.saving() == Saving.VERSIONED ? "VERSIONED" : "staged")
                    + ". Write it in an action or a transaction.");
        }
        return type;
    }

    private static String describe(ComponentType.Role role) {
        return (role == ComponentType.Role.EVENT ? "an " : "a ") + role.name().toLowerCase(Locale.ROOT);
    }

    private @Nullable Store namesake(ComponentType<?> type) {
        return Stream.concat(
                        Stream.ofNullable(byName.get(type.name())),
                        type.formerNames().stream()
                                .map(byName::get)
                                .filter(store -> store != null && SavedTypes.contains(store.type)))
                .findFirst()
                .orElse(null);
    }

    private void checkNotRenamed(ComponentType<?> type, @Nullable Store namesake) {
        for (Store other : all) {
            if (other.hasSavedValues && namesake == null) {
                LikelyRename.refuseAtFirstUse(other.type, type);
            } else if (other.hasSavedValues
                    && !other.equals(namesake)
                    && type.formerNames().contains(other.type.name())) {
                throw LikelyRename.bothNames(other.type, type);
            }
        }
    }

    /** Two types can stand for one store only if one of them is a save's description of the other. */
    private Store share(Store store, ComponentType<?> type) {
        if (SavedTypes.contains(store.type) && !SavedTypes.contains(type)) {
            adopt(store, type);
        } else if (!SavedTypes.contains(type) || !TypeCodec.alike(store.type, type)) {
            throw new IllegalArgumentException("This world already has another type named " + type
                    + ". Give one of them a name of its own, as in @Component(name = \"...\").");
        }
        return store;
    }

    private void adopt(Store store, ComponentType<?> type) {
        Layer converted = Adoption.convert(core, store, type);
        store.watchers.inbox = Adoption.convertUnread(store, type);
        Core.catchUp(store, true);
        if (!TypeCodec.alike(store.type, type)) {
            byType[store.type.id()] = null;
        }
        byName.remove(store.type.name());
        byName.put(type.name(), store);
        store.retype(type, converted);
        equip(store);
        store.refill();
    }

    private Store create(ComponentType<?> type) {
        Store store = new Store(all.size(), type, storageOf(type), core.tables, core.workers);
        byName.put(type.name(), store);
        all.add(store);
        if (!sealed && type.name().equals(Ghosts.NAME)) {
            ghostMark = store;
        }
        if (store.keyed != null && type.role() == ComponentType.Role.SINGLETON) {
            store.keyed.allocate(1);
            store.keyed.add(0);

        } else if (store.keyed != null) {
            keyed = Arrays.copyOf(keyed, keyed.length + 1);
            keyed[keyed.length - 1] = store.keyed;
            KeyedRows rows = store.keyed;
            rows.whenInhabited(() -> core.destroyer.enlist(rows));
            store.keyed.bound(core.bound());
        }
        equip(store);
        if (store.initial != null) {
            store.initial.copy(0, store.values.at(0), 0);
        }
        return store;
    }

    private void equip(Store store) {
        ComponentType<?> type = store.type;
        store.initial = type.role() == ComponentType.Role.SINGLETON ? Cells.initial(type) : null;
        // Interpolation needs to know which rows were written between ticks, and checking which were not.
        if (type.isInterpolated() || (core.checked && type.role() == ComponentType.Role.COMPONENT)) {
            store.watch();
        }
        for (Field<?> field : type.fields()) {
            if (field.isIndexed()) {
                store.hasRules |= field.isUnique();
                core.indexes.add(new FieldIndex(core, store, field));
                core.destroyer.expectTies();
            }
        }
        observers.forEach(observer -> observer.accept(store));
    }
}
