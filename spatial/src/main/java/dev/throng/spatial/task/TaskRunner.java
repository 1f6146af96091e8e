package dev.throng.spatial.task;

import java.util.function.IntConsumer;

/** Threads that share the work of a large index. No result depends on how they divide it. */
@FunctionalInterface
public interface TaskRunner {
    /** The calling thread alone. */
    TaskRunner ALONE = (job, tasks) -> {
        for (int task = 0; task < tasks; task++) {
            job.accept(task);
        }
    };

    /**
     * Passes each number from 0 to {@code tasks - 1} to the job once, in any order and on any threads. What the caller
     * wrote before must be visible to the tasks, and what they wrote must be visible on return. What a task throws
     * is thrown here. Several threads may call this at once.
     */
    void run(IntConsumer job, int tasks);

    /** Returns how many tasks can run at once. */
    default int threads() {
        return 1;
    }
}
