package dev.throng.world.column;

import java.util.SplittableRandom;

/**
 * Hashes that differ in each process, for the tables and trees whose keys a player can choose, and whose shape no result
 * depends on.
 */
public final class Salt {
    private static final long SALT = new SplittableRandom().nextLong();

    private Salt() {}

    public static long of(long value) {
        return Mix.of(SALT, value);
    }

    public static long of(String text) {
        long hash = SALT;
        for (int i = 0; i < text.length(); i++) {
            hash = Mix.of(hash, text.charAt(i));
        }
        return hash;
    }
}
