package dev.throng.world.engine;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.SaveException;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Membership;
import dev.throng.world.entity.PrefabRows;
import dev.throng.world.schema.DeclaredTypes;
import dev.throng.world.schema.SavedTypes;
import dev.throng.world.table.Table;
import java.util.List;
import java.util.stream.Stream;

/** Gives the entities of a save the components that theirs have come to require since it was written. */
final class SavedRequirements {
    private SavedRequirements() {}

    static void add(EntityDirectory directory, Membership membership) {
        List<TypeStore> stores = List.copyOf(directory.stores.all());
        for (TypeStore store : stores) {
            if (store.type.role() == ComponentType.Role.COMPONENT && store.count() > 0) {
                ComponentType<?> type = declared(store.type, stores);
                LongList lacking = lacking(directory, store, type);
                for (int i = 0; i < lacking.size(); i++) {
                    membership.addAll(lacking.get(i), PrefabRows.requiredBy(type));
                }
            }
        }
    }

    /** Refuses a type that could not be found at opening. Its first use may be in a loop over the rows that would move. */
    static void checkFirstUses(EntityDirectory directory) {
        TypeStores.FirstUseCheck others = directory.stores.firstUseCheck;
        directory.stores.firstUseCheck = (store, type, values) -> {
            others.check(store, type, values);
            if (!lacking(directory, store, type).isEmpty()) {
                throw new SaveException(type + " requires " + type.required().types()
                        + ", which saved entities lack. To add them as the save opens, give the builder types(" + type
                        + "_.TYPE).");
            }
        };
    }

    /** Returns the program's type for one that it has yet to use, if that can be found. */
    static ComponentType<?> declared(ComponentType<?> type, List<TypeStore> stores) {
        return stores.stream()
                .filter(known -> SavedTypes.contains(type) && !SavedTypes.contains(known.type))
                .<ComponentType<?>>flatMap(
                        known -> Stream.ofNullable(DeclaredTypes.soleBeside(known.type, type.name())))
                .findFirst()
                .orElse(type);
    }

    private static LongList lacking(EntityDirectory directory, TypeStore store, ComponentType<?> type) {
        LongList lacking = new LongList();
        for (ComponentType<?> required : type.required().types()) {
            TypeStore other = directory.stores.of(required);
            for (Table table : directory.tables.ordered()) {
                for (int row = 0; store.canBeIn(table) && row < table.size(); row++) {
                    if (store.rowOf(table, row) >= 0 && other.rowOf(table, row) < 0) {
                        lacking.add(table.entity(row));
                    }
                }
            }
        }
        return lacking;
    }
}
