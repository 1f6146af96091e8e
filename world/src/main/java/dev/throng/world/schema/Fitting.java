package dev.throng.world.schema;

import static java.util.Objects.requireNonNull;

import dev.throng.world.ComponentType;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Families;
import dev.throng.world.event.Timers;
import dev.throng.world.record.TypeCodec;
import dev.throng.world.snapshot.StateImage;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.state.SavedType;
import dev.throng.world.state.State;
import dev.throng.world.storage.Store;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A saved state, fitted to one world's types. A type that the world has not met stays as the save describes it. */
public final class Fitting {
    public final WorldImage image;

    /** Whether the world will hold everything just as it was saved, so that a record of changes can follow. */
    public final boolean unchanged;

    public Fitting(Core core, State state, Allowances allowances) {
        Stream.of(Families.TYPE, Timers.TYPE)
                .filter(type -> state.types.containsKey(type.name()))
                .forEach(core.stores::of);
        Map<SavedType, Store> stores = new LinkedHashMap<>();
        for (SavedType saved : state.types.values()) {
            Store store = core.stores.named(saved.toString());
            stores.put(saved, store != null ? store : heir(core, state, saved, stores.values()));
        }
        unchanged = stores.entrySet().stream().allMatch(each -> isAsSaved(each.getKey().type, each.getValue()));
        State fitted = state;
        if (!unchanged) {
            Relayout relayout = new Relayout(state);
            stores.forEach((saved, store) -> relayout.route(saved, store, allowances));
            fitted = relayout.run();
        }
        image = StateImage.of(fitted, saved -> requireNonNull(core.stores.named(saved.toString())).type);
    }

    private static Store heir(Core core, State state, SavedType saved, Collection<Store> taken) {
        for (Store store : core.stores.all()) {
            if (store.type.formerNames().contains(saved.toString())
                    && !state.types.containsKey(store.type.name())
                    && !taken.contains(store)) {
                return store;
            }
        }
        return core.stores.of(saved.type);
    }

    private static boolean isAsSaved(ComponentType<?> saved, Store store) {
        return TypeCodec.alike(saved, store.type) && saved.storage() == store.storage;
    }
}
