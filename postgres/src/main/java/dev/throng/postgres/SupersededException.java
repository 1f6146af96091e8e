package dev.throng.postgres;

import dev.throng.world.SaveException;

/** The database refused a write, because another writer has taken the world over. */
public final class SupersededException extends SaveException {
    private static final long serialVersionUID = 1;

    SupersededException(String place, long epoch, long current) {
        super(place + " has been opened by another writer, with epoch " + current
                + ", so the database refuses this one, with epoch " + epoch
                + ". Close this world, and leave the save to the other.");
    }
}
