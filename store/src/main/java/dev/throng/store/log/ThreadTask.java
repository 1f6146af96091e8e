package dev.throng.store.log;

import org.jspecify.annotations.Nullable;

/** A background task on a thread of its own, which exists from the first task until it is closed. It makes no garbage. */
public final class ThreadTask implements BackgroundTask {
    private final String name;
    private @Nullable Runnable task;
    private boolean started;
    private boolean closed;

    public ThreadTask(String name) {
        this.name = name;
    }

    @Override
    public synchronized void start(Runnable next) {
        await();
        if (!started) {
            Thread thread = new Thread(this::serve, name);
            thread.setDaemon(true);
            thread.start();
            started = true;
        }
        task = next;
        notifyAll();
    }

    @Override
    public synchronized void await() {
        boolean interrupted = false;
        while (task != null) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() {
        for (Runnable next = take(); next != null; next = take()) {
            try {
                next.run();
            } finally {
                finish();
            }
        }
    }

    private synchronized @Nullable Runnable take() {
        while (task == null && !closed) {
            try {
                wait();
            } catch (InterruptedException e) {
                // Only closing ends this thread, since the world would wait for ever for the next task.
            }
        }
        return task;
    }

    private synchronized void finish() {
        task = null;
        notifyAll();
    }

    @Override
    public synchronized void close() {
        await();
        closed = true;
        notifyAll();
    }
}
