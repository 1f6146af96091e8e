package dev.throng.world;

import org.jspecify.annotations.Nullable;

/** A save cannot be opened, read or written. The message says why, and what to do. */
public class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one with no cause. */
    public SaveException(String message) {
        super(message);
    }

    /** Makes one with its cause. */
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
