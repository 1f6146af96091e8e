package dev.throng.world.schema;

import static java.util.Objects.requireNonNull;

import dev.throng.world.ComponentType;
import dev.throng.world.entity.Core;
import dev.throng.world.record.TypeCodec;
import dev.throng.world.snapshot.StateImage;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.state.SavedType;
import dev.throng.world.state.State;
import dev.throng.world.storage.Store;
import java.util.Map;

/** A saved state, fitted to one world's types. A type that the world has not met stays as the save describes it. */
public final class Fitting {
    public final WorldImage image;

    /** Whether the world will hold everything just as it was saved, so that a record of changes can follow. */
    public final boolean unchanged;

    /**
     * Fits a state, or refuses it.
     *
     * @param opening whether the world is being built, and so can still keep the places of systems that it lacks
     */
    public Fitting(Core core, State state, Program program, boolean opening) {
        Allowances allowances = program.allowances();
        Map<SavedType, Store> stores = TypeMatching.of(core, state, allowances);
        program.check(state, stores);
        Progress progress = new Progress(core, state, stores, program.systems(), allowances);
        unchanged = stores.size() == state.types.size()
                && stores.entrySet().stream().allMatch(each -> isAsSaved(each.getKey().type, each.getValue()));
        State fitted = state;
        if (!unchanged) {
            Relayout relayout = new Relayout(state);
            stores.forEach((saved, store) -> relayout.route(saved, store, allowances));
            fitted = relayout.run();
        }
        image = StateImage.of(
                fitted, saved -> requireNonNull(core.stores.named(saved.toString())).type, progress::heirsOf);
        if (opening) {
            progress.keepAbsent();
        }
    }

    private static boolean isAsSaved(ComponentType<?> saved, Store store) {
        return TypeCodec.alike(saved, store.type) && saved.storage() == store.storage;
    }
}
