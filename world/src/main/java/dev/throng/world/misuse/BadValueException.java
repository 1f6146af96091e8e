package dev.throng.world.misuse;

/** An index met a value that it cannot hold. The message names the entity; {@link Index} adds who wrote it. */
public final class BadValueException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public BadValueException(String message) {
        super(message);
    }
}
