package dev.throng.world;

/**
 * A tick stopped part of the way. The world can be read, but refuses changes until {@link World#restore} or {@link
 * World#acceptPartialTick}.
 */
public final class TickFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one that says where the tick stopped, and why. */
    public TickFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
