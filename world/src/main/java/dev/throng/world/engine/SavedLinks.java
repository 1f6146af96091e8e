package dev.throng.world.engine;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.SaveException;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.link.LinkCells;
import dev.throng.world.schema.Layouts;
import java.util.List;

/** Has the program's links hold from the moment that a save opens, even in the types that it has yet to use. */
final class SavedLinks {
    private SavedLinks() {}

    static void meet(EntityDirectory directory) {
        List<TypeStore> stores = List.copyOf(directory.stores.all());
        for (TypeStore store : stores) {
            ComponentType<?> type = store.hasSavedValues ? SavedRequirements.declared(store.type, stores) : store.type;
            if ((LinkCells.hasLinks(type) || LinkCells.hasLinks(store.type)) && !Layouts.alike(type, store.type)) {
                directory.stores.of(type);
            }
        }
        checkFirstUses(directory);
    }

    /** Refuses a type that could not be found at opening. Its first use may be a mere read, which must change nothing. */
    private static void checkFirstUses(EntityDirectory directory) {
        TypeStores.FirstUseCheck others = directory.stores.firstUseCheck;
        directory.stores.firstUseCheck = (store, type, values) -> {
            others.check(store, type, values);
            for (Field<?> field : Layouts.savedFields(type)) {
                if (field.onDeath() != null
                        && values.ids()
                                .anyMatch(id -> store.rowsOf(id)
                                        .anyMatch(row -> LinkCells.holdsDead(
                                                values.at(id).columns[field.column()], row, directory.handles)))) {
                    throw new SaveException(
                            field + " has become a link, and the save holds dead entities in it. To deal with them as "
                                    + "the save opens, give the builder types(" + type + "_.TYPE).");
                }
            }
        };
    }
}
