package dev.throng.world.persist;

/** Work that is done when the JVM shuts down, unless it has been cancelled. */
final class ExitHook {
    /** The work can be waiting for the very thread that called {@code System.exit}, which must not hang the JVM. */
    private static final long PATIENCE_MILLIS = 30_000;

    private final Thread hook;

    ExitHook(Runnable work) {
        hook = new Thread(() -> runPatiently(work), "throng-exit");
    }

    private static void runPatiently(Runnable work) {
        Thread worker = new Thread(work, "throng-last-save");
        worker.start();
        try {
            worker.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns false if the JVM is shutting down already. */
    boolean register() {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            return true;
        } catch (IllegalStateException shuttingDown) {
            return false;
        }
    }

    void cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // It has started, and will find nothing to do.
        }
    }
}
