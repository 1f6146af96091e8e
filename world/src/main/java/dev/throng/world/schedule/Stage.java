package dev.throng.world.schedule;

import dev.throng.world.entity.Links;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.watch.Tracer;
import dev.throng.world.worker.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Neighbouring systems that can run at the same time with the same result as one after another. */
final class Stage implements Workers.Job {
    /** Waking a worker costs about this, so shorter stages stay on one thread. No result depends on it. */
    private static final long WORTH_SHARING_NANOS = 30_000;

    /** Which way the last stage went through its rows. No result depends on it. */
    static final class Direction {
        private boolean lastRowsAreWarm;
    }

    SystemRunner[] runners = {};

    private final Services services;
    private final Workers workers;
    private final Trace trace;
    private final Links links;
    private final Direction direction;
    private final @Nullable Audit audit;

    private boolean takesCommands;

    /** The position of the runner that is at work, or that failed. */
    private int current;

    private @Nullable Throwable failure;
    private int failedTask;

    Stage(Services services, Direction direction, @Nullable Audit audit) {
        this.direction = direction;
        this.services = services;
        workers = services.workers();
        trace = services.trace();
        links = services.mutators().links;
        this.audit = audit;
    }

    /** A condition may read anything, so it has to be asked after every earlier system has run. */
    boolean accepts(SystemRunner next) {
        return audit == null
                && next.draft.parallel
                && next.draft.condition == null
                && Arrays.stream(runners).allMatch(runner -> runner.draft.parallel && !runner.conflictsWith(next));
    }

    void add(SystemRunner runner) {
        runners = Arrays.copyOf(runners, runners.length + 1);
        runners[runners.length - 1] = runner;
        takesCommands |= runner.uses.commands;
    }

    /** Names the system that was being run, for a message. */
    String current() {
        return runners[current].draft.name;
    }

    /** A tick goes untimed only after very short ones, and is then not shared. */
    void run(boolean timed) {
        boolean wide = timed && workers.count() > 1 && runners[0].draft.parallel && isWorthSharing();
        current = 0;
        links.settle();
        if (!wide && audit == null && !trace.isOn() && needsNoPlan()) {
            runWithoutPlans(timed);
        } else {
            runByPlans(wide, timed);
        }
    }

    private boolean needsNoPlan() {
        for (SystemRunner runner : runners) {
            if (!runner.needsNoPlan()) {
                return false;
            }
        }
        return true;
    }

    private void runWithoutPlans(boolean timed) {
        for (int i = 0; i < runners.length; i++) {
            if (runners[i].isDue()) {
                try {
                    runners[i].runWithoutPlan(timed);
                } catch (Throwable thrown) {
                    fail(i, i, thrown);
                }
            }
        }
        rethrowFailure();
    }

    private void runByPlans(boolean wide, boolean timed) {
        SystemRunner first = runners[0];
        try {
            int tasks = prepare(wide, timed);
            trace.lap(Tracer.Work.UPKEEP, first.draft.name);
            if (audit != null) {
                audit.begin();
            }
            if (wide && tasks > 1) {
                workers.run(this, tasks);
            } else {
                runHere(tasks);
            }
            trace.skip();
            rethrowFailure();
            for (int i = 0; takesCommands && i < runners.length; i++) {
                current = i;
                runners[i].closeCommands();
            }
        } finally {
            for (SystemRunner runner : runners) {
                runner.finish();
            }
        }
        if (audit != null) {
            check(audit, first);
        }
    }

    private boolean isWorthSharing() {
        long nanos = 0;
        for (SystemRunner runner : runners) {
            nanos += runner.stopwatch.runs() == 0 ? WORTH_SHARING_NANOS : runner.stopwatch.lastNanos();
        }
        return nanos >= WORTH_SHARING_NANOS;
    }

    /** Whatever can fail comes first, so that no system takes its events and changes and then does not run. */
    private int prepare(boolean wide, boolean timed) {
        for (int i = 0; i < runners.length; i++) {
            current = i;
            runners[i].catchUpIfDue();
        }
        int tasks = 0;
        for (int i = 0; i < runners.length; i++) {
            current = i;
            tasks += runners[i].prepare(wide, timed);
        }
        return tasks;
    }

    private void runHere(int tasks) {
        boolean wholeWorld = runners[0].uses.wholeWorld;
        if (wholeWorld) {
            services.guard().enter(AccessGuard.OPEN);
        }
        // Pieces start among the rows that the last system left in the cache, unless they may wait for earlier ones.
        boolean backwards = tasks > 1 && direction.lastRowsAreWarm && !takesCommands;
        direction.lastRowsAreWarm = !backwards;
        for (int task = 0; task < tasks; task++) {
            run(backwards ? tasks - 1 - task : task, 0);
        }
        if (wholeWorld) {
            services.guard().enter(AccessGuard.SYSTEMS);
        }
    }

    /** Every piece runs even if another throws, so a failed tick does not depend on the number of workers. */
    @Override
    public void run(int task, int worker) {
        int position = 0;
        int piece = task;
        while (piece >= runners[position].pieces()) {
            piece -= runners[position++].pieces();
        }
        SystemRunner runner = runners[position];
        long start = trace.now();
        try {
            runner.run(piece, worker);
        } catch (Throwable thrown) {
            fail(task, position, thrown);
        }
        trace.piece(runner.draft.name, worker, start);
    }

    private synchronized void fail(int task, int position, Throwable thrown) {
        if (failure == null || task < failedTask) {
            failure = thrown;
            failedTask = task;
            current = position;
        }
    }

    private void rethrowFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            Workers.rethrow(thrown);
        }
    }

    private void check(Audit audit, SystemRunner runner) {
        if (runner.uses.wholeWorld) {
            audit.checkUnmarked();
        } else {
            audit.end(runner.draft.name, runner.uses.writes);
        }
        services.indexes().peek();
    }
}
