package dev.throng.world.transfer;

import org.jspecify.annotations.Nullable;

/** A world cannot take a batch, and nothing of it was applied. */
public final class RefusedTransferException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public RefusedTransferException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
