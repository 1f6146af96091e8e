package dev.throng.world.save;

import dev.throng.world.SaveException;

/** A place where a world is kept. */
public interface WorldStore {
    /**
     * Becomes the only writer of the place, and reads what is there.
     *
     * @throws SaveException if it is in use, damaged or of a newer format
     */
    Journal open();
}
