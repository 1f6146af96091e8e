package dev.throng.world.schema;

import static java.util.Objects.requireNonNull;

import dev.throng.world.entity.Core;
import dev.throng.world.entity.Families;
import dev.throng.world.event.Timers;
import dev.throng.world.record.SavedTypes;
import dev.throng.world.state.SavedType;
import dev.throng.world.state.State;
import dev.throng.world.storage.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which of a world's stores takes each saved type. */
final class TypeMatching {
    private TypeMatching() {}

    /** Leaves out the types whose values go. One that the world has not met gets a store as the save describes it. */
    static Map<SavedType, Store> of(Core core, State state, Allowances allowances) {
        Stream.of(Families.TYPE, Timers.TYPE)
                .filter(type -> state.types.containsKey(type.name()))
                .forEach(core.stores::of);
        List<Store> known = List.copyOf(core.stores.all());
        Renames.refuseSwaps(
                "this program",
                known.stream()
                        .collect(Collectors.toMap(store -> store.type.name(), store -> store.type.formerNames())));
        Map<String, Store> heirs = Renames.match(
                state.types.keySet(), known, store -> store.type.name(), store -> store.type.formerNames());
        List<Store> fresh = known.stream()
                .filter(store -> !heirs.containsValue(store) && !SavedTypes.contains(store.type))
                .toList();
        List<SavedType> unmet = new ArrayList<>();
        for (SavedType saved : state.types.values()) {
            if (!heirs.containsKey(saved.toString())
                    && !allowances.discardedNames.contains(saved.toString())
                    && !settleFormerName(saved, state, heirs)) {
                unmet.add(saved);
            }
        }
        for (SavedType saved : unmet) {
            if (state.holdsValuesOf(saved)) {
                fresh.forEach(store -> LikelyRename.refuseAtOpening(saved.type, store.type));
            }
        }
        for (SavedType saved : unmet) {
            Store store = core.stores.of(saved.type);
            store.hasSavedValues = state.holdsValuesOf(saved);
            heirs.put(saved.toString(), store);
        }
        Map<SavedType, Store> stores = new LinkedHashMap<>();
        new TreeMap<>(heirs).forEach((name, store) -> stores.put(requireNonNull(state.types.get(name)), store));
        return stores;
    }

    /** Where a save has a type under its name and a former one, the one with values stays. Says whether that is so here. */
    private static boolean settleFormerName(SavedType saved, State state, Map<String, Store> heirs) {
        for (String name : new TreeSet<>(heirs.keySet())) {
            Store store = requireNonNull(heirs.get(name));
            if (store.type.formerNames().contains(saved.toString())) {
                if (state.holdsValuesOf(saved)) {
                    if (state.holdsValuesOf(requireNonNull(state.types.get(name)))) {
                        throw LikelyRename.bothNames(saved.type, store.type);
                    }
                    heirs.remove(name);
                    heirs.put(saved.toString(), store);
                }
                return true;
            }
        }
        return false;
    }
}
