package dev.throng.cluster;

/** A command or a question came to no answer. */
public final class RequestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why not. Only after {@link #UNKNOWN} may a command have taken effect. */
    public enum Reason {
        /** A queue was full. Slow down, and try again. */
        OVERLOADED,
        /** There is no handler, the handler threw or discarded its edit, or the world refused the change. */
        REFUSED,
        /** The entity has died, or never was. */
        NO_SUCH_ENTITY,
        /** The zone could not take it in time: it was moving, or could not be opened. Try again. */
        UNAVAILABLE,
        /** No answer came in time, or saving failed. A command may have been carried out, or still be. */
        UNKNOWN
    }

    private final Reason reason;

    /** Makes one. */
    public RequestException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Returns why there was no answer. */
    public Reason reason() {
        return reason;
    }
}
