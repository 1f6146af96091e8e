package dev.throng.world.space;

import dev.throng.spatial.task.TaskRunner;
import dev.throng.world.worker.Workers;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Lends a world's workers to its spatial indexes, one job at a time. Whoever comes meanwhile works alone. */
final class WorkerTaskRunner implements TaskRunner, Workers.Job {
    private final Workers workers;
    private final AtomicReference<@Nullable IntConsumer> current = new AtomicReference<>();
    private volatile @Nullable Throwable failure;

    private WorkerTaskRunner(Workers workers) {
        this.workers = workers;
    }

    static TaskRunner of(Workers workers) {
        return workers.count() == 1 ? TaskRunner.ALONE : new WorkerTaskRunner(workers);
    }

    @Override
    public void run(IntConsumer job, int tasks) {
        if (!current.compareAndSet(null, job)) {
            TaskRunner.ALONE.run(job, tasks);
            return;
        }
        try {
            workers.run(this, tasks);
            Workers.rethrow(failure);
        } finally {
            failure = null;
            current.set(null);
        }
    }

    @Override
    public void run(int task, int worker) {
        try {
            Objects.requireNonNull(current.get()).accept(task);
        } catch (Throwable thrown) {
            failure = thrown;
        }
    }

    @Override
    public int threads() {
        return workers.count();
    }
}
