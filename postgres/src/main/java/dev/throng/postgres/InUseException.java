package dev.throng.postgres;

import dev.throng.world.SaveException;

/** A world was not opened, because another program has it open. */
public final class InUseException extends SaveException {
    private static final long serialVersionUID = 1;

    private final String holder;

    InUseException(String place, String holder, String remedy) {
        super(place + " is in use by " + holder + ". " + remedy);
        this.holder = holder;
    }

    /** Returns the name under which the world is held. */
    public String holder() {
        return holder;
    }
}
