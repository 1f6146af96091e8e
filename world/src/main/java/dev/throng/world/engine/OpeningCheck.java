package dev.throng.world.engine;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.SaveException;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.component.FirstUse;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.persist.Notes;
import dev.throng.world.schema.DeclaredTypes;
import dev.throng.world.schema.Layouts;
import dev.throng.world.schema.SavedTypes;
import dev.throng.world.table.Layer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Refuses as a save opens what would otherwise stop the game later: saved values that a type the program has yet to use
 * cannot take, and values outside limits that have changed.
 */
final class OpeningCheck {
    /** Starts the names of the toolkit's types. A save from before they had limits must open, whatever it holds. */
    private static final String TOOLKIT = "game.";

    private OpeningCheck() {}

    static void run(EntityDirectory directory, Map<String, List<String>> notes) {
        // For the types that cannot be found before the program uses them.
        directory.stores.firstUseCheck = (store, type, values) -> checkLimits(store, type, values, notes);
        List<TypeStore> stores = List.copyOf(directory.stores.all());
        for (TypeStore store : stores) {
            if (!SavedTypes.contains(store.type)) {
                checkLimits(store, store.type, store.values, notes);
            } else if (store.hasSavedValues) {
                stores.stream()
                        .filter(known -> !SavedTypes.contains(known.type))
                        .<ComponentType<?>>flatMap(
                                known -> Stream.ofNullable(DeclaredTypes.soleBeside(known.type, store.type.name())))
                        .findFirst()
                        .ifPresent(type -> checkLimits(store, type, FirstUse.convert(store, type), notes));
            }
        }
    }

    /** Notes each field's limits. A value that a raw column put outside them is then no reason to refuse the save. */
    static void noteLimits(TypeStores stores, Notes notes) {
        stores.forEachEver(store -> {
            for (Field<?> field : SavedTypes.contains(store.type) ? List.<Field<?>>of() : store.type.fields()) {
                String key = Notes.LIMITS + field;
                if (!field.limits().isEmpty() || notes.has(key)) {
                    notes.put(key, List.of(field.limits()));
                }
            }
        });
    }

    private static void checkLimits(
            TypeStore store, ComponentType<?> type, Layer values, Map<String, List<String>> notes) {
        Block initial = type.role() == ComponentType.Role.SINGLETON ? Cells.initial(type) : null;
        if (initial != null && initial.same(0, values.at(0), 0)) {
            return;
        }
        for (Field<?> field : Layouts.savedFields(type)) {
            List<String> noted = notes.get(Notes.LIMITS + field);
            if (field.limits().isEmpty()
                    || (noted == null ? type.name().startsWith(TOOLKIT) : noted.contains(field.limits()))) {
                continue;
            }
            try {
                values.ids()
                        .forEach(id -> store.rowsOf(id)
                                .forEach(row ->
                                        field.check(Cells.number(field, values.at(id).columns[field.column()], row))));
            } catch (IllegalArgumentException e) {
                throw new SaveException(
                        "The save holds a value outside new limits: " + e.getMessage()
                                + " Widen them, or raise the version of " + type + " and give the builder a migration.",
                        e);
            }
        }
    }
}
