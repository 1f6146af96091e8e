package dev.throng.world.parcel;

import org.jspecify.annotations.Nullable;

/** A world cannot take a parcel, and nothing of it was applied. */
public final class RefusedParcelException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public RefusedParcelException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
