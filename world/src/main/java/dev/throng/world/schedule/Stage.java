package dev.throng.world.schedule;

import dev.throng.collections.IntList;
import dev.throng.world.change.Audit;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.watch.Tracer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Neighbouring systems that can run at the same time with the same result as one after another. */
final class Stage implements Workers.Job {
    /** Waking a worker costs about this, so shorter stages stay on one thread. No result depends on it. */
    private static final long WORTH_SHARING_NANOS = 30_000;

    final List<Runner> runners = new ArrayList<>();

    private final Core core;
    private final Workers workers;
    private final @Nullable Audit audit;

    /** The runners that are due, and for each the number of pieces up to and including its own. */
    private final List<Runner> due = new ArrayList<>();

    private final IntList ends = new IntList();
    private String current = "";
    private @Nullable Throwable failure;
    private int failedTask;

    Stage(Core core, Workers workers, @Nullable Audit audit) {
        this.core = core;
        this.workers = workers;
        this.audit = audit;
    }

    /** A condition may read anything, so it has to be asked after every earlier system has run. */
    boolean accepts(Runner next) {
        return audit == null
                && next.draft.parallel
                && next.draft.condition == null
                && runners.stream().allMatch(runner -> runner.draft.parallel && !runner.conflictsWith(next));
    }

    /** Names the system that was being run, for a message. */
    String current() {
        return current;
    }

    void run() {
        boolean wide = workers.count() > 1 && runners.get(0).draft.parallel && isWorthSharing();
        try {
            int tasks = prepare(wide);
            core.trace.lap(Tracer.Work.UPKEEP, runners.get(0).draft.name);
            if (audit != null) {
                audit.begin();
            }
            if (wide && tasks > 1) {
                workers.run(this, tasks);
            } else {
                runHere(tasks);
            }
            core.trace.skip();
            rethrowFailure();
            for (int i = 0; i < due.size(); i++) {
                current = due.get(i).draft.name;
                due.get(i).closeCommands();
            }
        } finally {
            for (int i = 0; i < ends.size(); i++) {
                due.get(i).finish();
            }
            due.clear();
            ends.clear();
        }
        if (audit != null) {
            check(audit, runners.get(0));
        }
    }

    private boolean isWorthSharing() {
        long nanos = 0;
        for (int i = 0; i < runners.size(); i++) {
            Stopwatch stopwatch = runners.get(i).stopwatch;
            nanos += stopwatch.runs() == 0 ? WORTH_SHARING_NANOS : stopwatch.lastNanos();
        }
        return nanos >= WORTH_SHARING_NANOS;
    }

    /** Whatever can fail comes first, so that no system takes its events and changes and then does not run. */
    private int prepare(boolean wide) {
        core.families.settle();
        for (int i = 0; i < runners.size(); i++) {
            Runner runner = runners.get(i);
            current = runner.draft.name;
            if (runner.isDue()) {
                runner.catchUp();
                due.add(runner);
            }
        }
        int tasks = 0;
        for (int i = 0; i < due.size(); i++) {
            current = due.get(i).draft.name;
            tasks += due.get(i).prepare(wide);
            ends.add(tasks);
        }
        return tasks;
    }

    private void runHere(int tasks) {
        boolean wholeWorld = runners.get(0).uses.wholeWorld;
        if (wholeWorld) {
            core.gate.enter(Gate.OPEN);
        }
        // Pieces start among the rows that the last system left in the cache, unless they may wait for earlier ones.
        boolean backwards = tasks > 1 && core.lastRowsAreWarm;
        for (int i = 0; i < due.size(); i++) {
            backwards &= !due.get(i).uses.commands;
        }
        core.lastRowsAreWarm = !backwards;
        for (int task = 0; task < tasks; task++) {
            run(backwards ? tasks - 1 - task : task, 0);
        }
        if (wholeWorld) {
            core.gate.enter(Gate.SYSTEMS);
        }
    }

    /** Every piece runs even if another throws, so a failed tick does not depend on the number of workers. */
    @Override
    public void run(int task, int worker) {
        int position = 0;
        while (ends.get(position) <= task) {
            position++;
        }
        Runner runner = due.get(position);
        long start = core.trace.now();
        try {
            runner.run(task - (position == 0 ? 0 : ends.get(position - 1)), worker);
        } catch (Throwable thrown) {
            fail(task, runner, thrown);
        }
        core.trace.piece(runner.draft.name, worker, start);
    }

    private synchronized void fail(int task, Runner runner, Throwable thrown) {
        if (failure == null || task < failedTask) {
            failure = thrown;
            failedTask = task;
            current = runner.draft.name;
        }
    }

    private void rethrowFailure() {
        Throwable thrown = failure;
        failure = null;
        Workers.rethrow(thrown);
    }

    private void check(Audit audit, Runner runner) {
        if (runner.uses.wholeWorld) {
            audit.checkUnmarked();
        } else {
            audit.end(runner.draft.name, runner.uses.writes);
        }
        core.peekIndexes();
    }
}
