package dev.throng.world.engine;

import static java.util.Objects.requireNonNull;

import dev.throng.world.SaveException;
import dev.throng.world.change.BadValueException;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.fence.Fence;
import dev.throng.world.journal.Tracker;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import dev.throng.world.schema.Allowances;
import dev.throng.world.schema.Fitting;
import dev.throng.world.snapshot.Restorer;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.state.State;
import org.jspecify.annotations.Nullable;

/** Gives a world a state that its own ticks did not make: a save's, a snapshot's, or a new world's first. */
final class Origin {
    private final Core core;
    private final Restorer restorer;
    private final Allowances allowances;
    private final int builtCapacity;
    private final @Nullable Tracker unsaved;
    private final @Nullable Tracker unrecorded;

    Origin(Core core, Blueprint blueprint) {
        this.core = core;
        restorer = new Restorer(core);
        allowances = blueprint.allowances;
        builtCapacity = blueprint.capacity;
        unsaved = blueprint.store == null ? null : Tracker.watching(core, builtCapacity);
        unrecorded = blueprint.recorder == null ? null : Tracker.watching(core, builtCapacity);
    }

    /** The store hears of the world only once it is whole, so a set-up that throws leaves nothing saved. */
    void open(Blueprint blueprint, Fence fence) {
        Journal journal = blueprint.store == null ? null : blueprint.store.open();
        try {
            WorldState recovered = journal == null ? null : journal.recovered();
            if (recovered != null) {
                if (load((State) recovered)) {
                    requireNonNull(unsaved).resume();
                }
            } else if (blueprint.start != null) {
                load((State) blueprint.start);
            } else {
                blueprint.setups.forEach(setup -> setup.accept(core.world()));
            }
        } catch (RuntimeException | Error e) {
            if (journal != null) {
                journal.close();
            }
            throw e;
        }
        if (journal != null) {
            fence.saveTo(journal, requireNonNull(unsaved));
        }
        if (blueprint.recorder != null) {
            fence.recordTo(blueprint.recorder, requireNonNull(unrecorded));
        }
    }

    private boolean load(State state) {
        core.revision = state.revision;
        boolean unchanged = takeOn(state);
        restorer.announceTransients();
        return unchanged;
    }

    /** Says whether the world now holds everything just as it was saved. */
    boolean takeOn(State state) {
        boolean unchanged = fill(state, state.capacity);
        try {
            core.peekIndexes();
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof BadValueException refusal) {
                throw new SaveException(
                        "The saved world holds a value that this program refuses. " + refusal.getMessage(), e);
            }
            throw e;
        }
        return unchanged;
    }

    /** A view allocates no room to grow into. */
    void view(State state) {
        core.revision = state.revision;
        fill(state, 0);
    }

    private boolean fill(State state, int capacity) {
        try {
            Fitting fitting = new Fitting(core, state, allowances);
            if (fitting.image.entityCount() > (capacity > 0 ? capacity : core.capacity())) {
                throw new SaveException(
                        "The save has " + fitting.image.entityCount() + " entities, but the world's capacity is "
                                + (capacity > 0 ? capacity : core.capacity()) + ". Raise it in the builder.");
            } else if (capacity > core.bound()) {
                core.bound(Math.max(capacity, core.handles.size()));
            }
            restore(fitting.image);
            if (capacity > 0 && capacity != core.bound()) {
                core.bound(capacity);
            }
            return fitting.unchanged;
        } catch (OutOfMemoryError e) {
            throw State.tooLarge(e);
        }
    }

    void restore(WorldImage image) {
        restorer.prepare(image);
        // Should memory run out half way, the world stays refused.
        core.gate.enter(Gate.FAILED);
        restorer.replace(image);
        core.gate.enter(Gate.OPEN);
        if (unrecorded != null) {
            unrecorded.startOver();
        }
        restorer.announce();
    }

    void writeAll(RecordBuffer into) {
        Tracker.writeOnce(core, builtCapacity, into);
    }

    long loggedBytes() {
        return unsaved == null ? 0 : unsaved.changeBytes();
    }
}
