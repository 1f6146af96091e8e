package dev.throng.store.medium;

import dev.throng.world.SaveException;

/** The writer dropped the part of the history that was being read. */
public final class ExpiredException extends SaveException {
    private static final long serialVersionUID = 1;

    /** Makes one that names the store. */
    public ExpiredException(String place) {
        super("The world that is saving to " + place + " dropped this part of its history while it was being read. "
                + "Read a later tick, or have the store retain more.");
    }
}
