package dev.throng.world.engine;

import static java.util.Objects.requireNonNull;

import dev.throng.world.SaveException;
import dev.throng.world.change.BadValueException;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.fence.Fence;
import dev.throng.world.journal.Tracker;
import dev.throng.world.record.Notes;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import dev.throng.world.schema.Fitting;
import dev.throng.world.schema.Program;
import dev.throng.world.schema.Reading;
import dev.throng.world.snapshot.Restorer;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.state.State;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a world a state that its own ticks did not make: a save's, a snapshot's, or a new world's first. */
final class Origin {
    private final Core core;
    private final Restorer restorer;

    private final int builtCapacity;
    private Program program;
    private final @Nullable Tracker unsaved;
    private final @Nullable Tracker unrecorded;
    private @Nullable FirstSpawns firstSpawns;

    Origin(Core core, Blueprint blueprint) {
        this.core = core;
        restorer = new Restorer(core);
        program = new Program(blueprint.allowances, List.of(), blueprint.orders);
        builtCapacity = blueprint.capacity;
        unsaved = blueprint.store == null ? null : Tracker.watching(core, builtCapacity);
        unrecorded = blueprint.recorder == null ? null : Tracker.watching(core, builtCapacity);
    }

    /** The store hears of the world only once it is whole, so a set-up that throws leaves nothing saved. */
    void open(Blueprint blueprint, List<Reading> systems, Fence fence) {
        program = new Program(blueprint.allowances, systems, Map.copyOf(blueprint.orders));
        Journal journal = blueprint.store == null ? null : blueprint.store.open();
        Tracker sinceLastFence = null;
        try {
            if (journal != null && journal.skipsFences()) {
                sinceLastFence = Tracker.watching(core, builtCapacity);
            }
            WorldState recovered = journal == null ? null : journal.recovered();
            State state = (State) (recovered != null ? recovered : blueprint.start);
            Map<String, List<String>> notes = state == null ? Map.of() : Notes.read(state.numbers);
            program.note(core.notes, notes);
            if (state == null) {
                blueprint.setups.forEach(setup -> setup.accept(core.world()));
            } else if (load(state) && recovered != null) {
                requireNonNull(unsaved).resume();
            }
            if (journal != null && blueprint.setups.isEmpty()) {
                firstSpawns =
                        new FirstSpawns(core, state == null ? null : notes.getOrDefault(Notes.FIRST_SPAWNS, List.of()));
            }
        } catch (RuntimeException | Error e) {
            if (journal != null) {
                journal.close();
            }
            throw e;
        }
        if (journal != null) {
            if (sinceLastFence != null) {
                sinceLastFence.resume();
            }
            fence.saveTo(journal, requireNonNull(unsaved), sinceLastFence);
        }
        if (blueprint.recorder != null) {
            fence.recordTo(blueprint.recorder, requireNonNull(unrecorded));
        }
    }

    void beforeTick() {
        if (firstSpawns != null) {
            firstSpawns.check();
            firstSpawns = null;
        }
    }

    private boolean load(State state) {
        core.revision = state.revision;
        boolean unchanged = takeOn(state, true);
        restorer.announceTransients();
        return unchanged;
    }

    /** Says whether the world now holds everything just as it was saved. */
    boolean takeOn(State state, boolean opening) {
        boolean unchanged = fill(state, state.capacity, opening);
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
        program.note(core.notes, Notes.read(state.numbers));
        fill(state, 0, true);
    }

    private boolean fill(State state, int capacity, boolean opening) {
        try {
            Fitting fitting = new Fitting(core, state, program, opening);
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
