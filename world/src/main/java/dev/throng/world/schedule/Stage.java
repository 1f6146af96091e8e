package dev.throng.world.schedule;

import dev.throng.collections.IntList;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.watch.Tracer;
import dev.throng.world.worker.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Neighbouring systems that can run at the same time with the same result as one after another. */
final class Stage implements Workers.Job {
    /** Waking a worker costs about this, so shorter stages stay on one thread. No result depends on it. */
    private static final long WORTH_SHARING_NANOS = 30_000;

    /** Which way the last stage went through its rows. No result depends on it. */
    static final class Direction {
        private boolean lastRowsAreWarm;
    }

    final List<SystemRunner> runners = new ArrayList<>();

    private final Services services;
    private final Workers workers;
    private final Direction direction;
    private final @Nullable Audit audit;

    /** The runners that are due, and for each the number of pieces up to and including its own. */
    private final List<SystemRunner> due = new ArrayList<>();

    private final IntList ends = new IntList();
    private String current = "";
    private @Nullable Throwable failure;
    private int failedTask;

    Stage(Services services, Direction direction, @Nullable Audit audit) {
        this.direction = direction;
        this.services = services;
        workers = services.workers();
        this.audit = audit;
    }

    /** A condition may read anything, so it has to be asked after every earlier system has run. */
    boolean accepts(SystemRunner next) {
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
            services.trace().lap(Tracer.Work.UPKEEP, runners.get(0).draft.name);
            if (audit != null) {
                audit.begin();
            }
            if (wide && tasks > 1) {
                workers.run(this, tasks);
            } else {
                runHere(tasks);
            }
            services.trace().skip();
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
        services.mutators().links.settle();
        for (int i = 0; i < runners.size(); i++) {
            SystemRunner runner = runners.get(i);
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
            services.guard().enter(AccessGuard.OPEN);
        }
        // Pieces start among the rows that the last system left in the cache, unless they may wait for earlier ones.
        boolean backwards = tasks > 1 && direction.lastRowsAreWarm;
        for (int i = 0; i < due.size(); i++) {
            backwards &= !due.get(i).uses.commands;
        }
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
        while (ends.get(position) <= task) {
            position++;
        }
        SystemRunner runner = due.get(position);
        long start = services.trace().now();
        try {
            runner.run(task - (position == 0 ? 0 : ends.get(position - 1)), worker);
        } catch (Throwable thrown) {
            fail(task, runner, thrown);
        }
        services.trace().piece(runner.draft.name, worker, start);
    }

    private synchronized void fail(int task, SystemRunner runner, Throwable thrown) {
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

    private void check(Audit audit, SystemRunner runner) {
        if (runner.uses.wholeWorld) {
            audit.checkUnmarked();
        } else {
            audit.end(runner.draft.name, runner.uses.writes);
        }
        services.indexes().peek();
    }
}
