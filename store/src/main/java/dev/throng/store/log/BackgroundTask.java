package dev.throng.store.log;

/** Runs one task at a time in the background. There is no queue: whoever is too fast for it waits. */
public interface BackgroundTask {
    /** Starts a task, which must not throw, once the last has ended. */
    void start(Runnable task);

    /** Waits until no task is running. An interrupt does not end the wait, and is kept. */
    void await();

    /** Waits, and lets go of the thread. */
    void close();
}
