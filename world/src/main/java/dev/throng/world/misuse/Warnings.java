package dev.throng.world.misuse;

/** Tells the program's log, under the name {@code dev.throng}, of what is probably a mistake but stops nothing. */
public final class Warnings {
    private Warnings() {}

    public static void log(String message) {
        System.getLogger("dev.throng").log(System.Logger.Level.WARNING, message);
    }

    public static void refused(RuntimeException refusal) {
        System.getLogger("dev.throng").log(System.Logger.Level.WARNING, refusal.getMessage(), refusal.getCause());
    }
}
