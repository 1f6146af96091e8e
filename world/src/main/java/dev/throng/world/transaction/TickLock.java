package dev.throng.world.transaction;

import dev.throng.world.worker.Workers;
import java.util.concurrent.locks.ReentrantLock;

/** Whose turn it is to advance a world. Its own thread is the one that last had a turn. */
public final class TickLock {
    private final ReentrantLock lock = new ReentrantLock();
    private final Workers workers;
    private volatile Thread owner = Thread.currentThread();

    public TickLock(Workers workers) {
        this.workers = workers;
    }

    /** Says whether the caller is running as part of a tick, a fence or drawing. */
    boolean isInside() {
        return lock.isHeldByCurrentThread() || workers.includes(Thread.currentThread());
    }

    public void requireOutside(String what) {
        if (isInside()) {
            throw new IllegalStateException("A system cannot call " + what + ". Call it between ticks.");
        }
    }

    public void take(String what) {
        requireOutside(what);
        lock.lock();
        owner = Thread.currentThread();
    }

    /** Takes a turn only on the world's own thread. The lock settles a race with another thread's first tick. */
    @SuppressWarnings("LockNotBeforeTry")
    boolean takeIfOwner() {
        if (!owner.equals(Thread.currentThread()) || isInside()) {
            return false;
        }
        lock.lock();
        if (!owner.equals(Thread.currentThread())) {
            lock.unlock();
        }
        return lock.isHeldByCurrentThread();
    }

    public void end() {
        lock.unlock();
    }
}
