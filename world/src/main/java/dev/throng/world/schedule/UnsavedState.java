package dev.throng.world.schedule;

import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.misuse.Warnings;
import java.util.List;

/** Warns of the systems in a saved world that seem to depend on what the save lacks. */
final class UnsavedState {
    private UnsavedState() {}

    static void warn(TypeStores stores, List<SystemRunner> runners) {
        List<String> fields = runners.stream()
                .flatMap(runner -> runner.draft.stateFields.stream())
                .distinct()
                .toList();
        if (!fields.isEmpty()) {
            Warnings.log("This world is saved, but the mutable fields " + fields
                    + " of its systems are not, so it may go on "
                    + "differently after a restart. Keep their state in a @Singleton, or declare them transient if no tick "
                    + "depends on them.");
        }
        for (SystemRunner runner : runners) {
            Uses uses = runner.uses;
            List<TypeStore> read = stores.all().stream()
                    .filter(store -> store.isTransient() && !store.type.fields().isEmpty())
                    .filter(store -> uses.reads.get(store.id) && !uses.writes.get(store.id))
                    .toList();
            List<TypeStore> written =
                    uses.written.stream().filter(store -> !store.isTransient()).toList();
            if (!read.isEmpty() && !written.isEmpty()) {
                Warnings.log(runner.draft + " writes " + written + ", which is saved, and reads " + read + ", which is "
                        + "TRANSIENT and so zeroed by a restart. Save what it decides by.");
            }
        }
    }
}
