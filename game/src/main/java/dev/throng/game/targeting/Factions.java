package dev.throng.game.targeting;

import dev.throng.collections.CheckReturnValue;
import dev.throng.collections.LongLongMap;
import java.util.Arrays;

/** How factions stand to each other, by their numbers: for an enum field, its ordinals. It is immutable and symmetric. */
@CheckReturnValue
public final class Factions {
    private static final Stance[] STANCES = Stance.values();

    private final Stance usual;
    private final LongLongMap exceptions = new LongLongMap();

    private Factions(Stance usual) {
        this.usual = usual;
    }

    /** Returns factions that are each friendly to themselves, and stand this way to all others. */
    public static Factions all(Stance stance) {
        return new Factions(stance);
    }

    /** Returns a copy in which two factions, or one and itself, stand this way. */
    public Factions with(int faction, int other, Stance stance) {
        Factions copy = new Factions(usual);
        copy.exceptions.copyFrom(exceptions);
        copy.exceptions.put(key(faction, other), Arrays.asList(STANCES).indexOf(stance));
        return copy;
    }

    /** Returns how two factions stand. */
    public Stance between(int faction, int other) {
        int exception = (int) exceptions.get(key(faction, other), -1);
        return exception >= 0 ? STANCES[exception] : faction == other ? Stance.FRIENDLY : usual;
    }

    private static long key(int faction, int other) {
        return (long) Math.min(faction, other) << Integer.SIZE | Integer.toUnsignedLong(Math.max(faction, other));
    }
}
