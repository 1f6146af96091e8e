package dev.throng.world.schedule;

import dev.throng.world.SystemTime;
import dev.throng.world.change.Audit;
import dev.throng.world.change.BadValueException;
import dev.throng.world.change.Interpolation;
import dev.throng.world.change.OutsideWrites;
import dev.throng.world.command.CommandQueue;
import dev.throng.world.entity.Core;
import dev.throng.world.schema.Reading;
import dev.throng.world.storage.Store;
import dev.throng.world.watch.Tracer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's systems, in phases of stages, and the steps of a tick around them. */
public final class Schedule {
    private record Phase(String name, List<Stage> stages) {}

    private final Core core;
    private final Workers workers;
    private final CommandQueue queue;
    private final @Nullable Audit audit;
    private final List<Phase> phases = new ArrayList<>();
    private final Map<String, Phase> groups = new LinkedHashMap<>();
    private final List<Runner> runners = new ArrayList<>();
    private String doing = "";

    public Schedule(Core core, List<SystemDraft> systems, List<String> phaseNames, List<String> groupNames) {
        this.core = core;
        workers = core.workers;
        queue = new CommandQueue(core, workers.count());
        audit = core.checked ? new Audit(core) : null;
        List<String> names =
                Stream.concat(phaseNames.stream(), groupNames.stream()).toList();
        if (new HashSet<>(names).size() != names.size()) {
            throw new IllegalArgumentException(
                    "Phases and drawing groups need different names, but they are " + names + ".");
        }
        List<SystemDraft> ordered = new Sequence(systems, names).order();
        phaseNames.forEach(name -> phases.add(compile(name, false, ordered)));
        groupNames.forEach(name -> groups.put(name, compile(name, true, ordered)));
        Pairing.pairAll(core, runners);
    }

    private Phase compile(String name, boolean drawing, List<SystemDraft> ordered) {
        List<Stage> stages = new ArrayList<>();

        for (SystemDraft draft : ordered) {
            if (draft.phase.equals(name)) {
                Runner runner = new Runner(core, draft, drawing, queue, workers.count());
                if (stages.isEmpty() || !stages.get(stages.size() - 1).accepts(runner)) {
                    stages.add(new Stage(core, workers, audit));
                }
                stages.get(stages.size() - 1).runners.add(runner);

                runners.add(runner);
            }
        }
        return new Phase(name, stages);
    }

    /** Names what was under way when something threw. */
    public String doing() {
        return doing;
    }

    /** Undoes the bad values that were written between ticks, or throws while the caller can still mend them. */
    public void checkBeforeTick() {
        if (audit != null) {
            audit.checkUnmarked();
        }
        while (true) {
            try {
                core.peekIndexes();
                return;
            } catch (IllegalStateException e) {
                if (!(e.getCause() instanceof BadValueException) || !OutsideWrites.undoRefused(core)) {
                    throw e;
                }
            }
        }
    }

    /** Runs the tick that the clock shows. */
    public void tick() {
        // Saving between two ticks syncs too, so this is what makes a run the same whether or not it was saved.
        core.syncStores();
        List<Store> stores = core.stores.all();
        for (int i = 0; i < stores.size(); i++) {
            Interpolation interpolation = stores.get(i).interpolation();
            if (interpolation != null) {
                interpolation.startTick();
            }
        }
        doing = "the timers";
        core.timers.fire();
        for (int i = 0; i < phases.size(); i++) {
            run(phases.get(i));
        }
        fence(true);
    }

    private void run(Phase phase) {
        for (int i = 0; i < phase.stages.size(); i++) {
            Stage stage = phase.stages.get(i);
            try {
                stage.run();
            } finally {
                doing = stage.current();
            }
        }
        try {
            queue.apply(core.refusals);
        } finally {
            doing = queue.applying();
        }
        core.trace.lap(Tracer.Work.COMMANDS, phase.name);
        if (audit != null) {
            core.peekIndexes();
        }
    }

    public void fence(boolean ofTick) {
        doing = "the fence";
        if (!ofTick) {
            teleportUnsynced();
        }
        queue.applyMoves();
        core.syncStores();
        for (int i = 0; i < core.indexes.size(); i++) {
            core.indexes.get(i).update(true);
        }
        for (int i = 0; i < core.spaces.size(); i++) {
            core.spaces.get(i).endFence(ofTick);
        }
    }

    public void draw(String group) {
        Phase phase = groups.get(group);
        if (phase == null) {
            throw new IllegalArgumentException("There is no drawing group \"" + group + "\". This world has "
                    + groups.keySet() + ": name it in the builder's drawingGroup.");
        }
        teleportUnsynced();
        run(phase);
    }

    /** Treats what was written since the last fence as a jump, for drawing. */
    public void teleportUnsynced() {
        List<Store> stores = core.stores.all();
        for (int i = 0; i < stores.size(); i++) {
            Interpolation interpolation = stores.get(i).interpolation();
            if (interpolation != null && !stores.get(i).isTransient()) {
                interpolation.teleportUnsynced();
            }
        }
    }

    public void discardCommands() {
        queue.discard();
    }

    public List<SystemTime> times() {
        return runners.stream().<SystemTime>map(runner -> runner.stopwatch).toList();
    }

    /** Returns the systems whose progress a save keeps. */
    public List<Reading> readings() {
        return runners.stream()
                .filter(runner -> !runner.drawing && (runner.inbox != null || runner.pending != null))
                .map(runner -> runner.draft.reading())
                .toList();
    }

    public void warnOfUnsavedState() {
        UnsavedState.warn(
                core, runners.stream().filter(runner -> !runner.drawing).toList());
    }

    public Overlaps overlaps() {
        return new Overlaps(
                core,
                Stream.concat(phases.stream(), groups.values().stream())
                        .flatMap(phase -> phase.stages.stream())
                        .toList());
    }

    public void trim() {
        queue.trim();
        runners.forEach(Runner::trim);
    }
}
