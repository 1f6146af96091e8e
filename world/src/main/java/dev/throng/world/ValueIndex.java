package dev.throng.world;

import dev.throng.collections.LongList;

/**
 * Entities by the value of an {@link Indexed} field, in order of value and then entity index. It covers every realm,
 * and disabled components too. A system sees it as it was when the system started; between ticks it is always current.
 *
 * <p>Use the {@code long} forms for integers, booleans (0 or 1), an enum's position and entities, the {@code double}
 * forms for floating point, and the {@code String} forms for text. The generated {@code X_.ByField} picks for you.
 * Ranges include both ends. The methods that take a list replace its content, and return it.
 */
public interface ValueIndex {
    /** Returns the first entity with the value, or {@link Entity#NONE}. */
    long first(long value);

    /** Returns the first entity with the value, or {@link Entity#NONE}. */
    long first(double value);

    /** Returns the first entity with the value, or {@link Entity#NONE}. */
    long first(String value);

    /** Collects the entities with values in a range. */
    LongList range(long least, long most, LongList into);

    /** Collects the entities with values in a range. Both zeros are equal, and NaN lies above infinity. */
    LongList range(double least, double most, LongList into);

    /** Collects the entities with values in a range, by {@link String#compareTo}. */
    LongList range(String least, String most, LongList into);

    /** Collects up to this many entities, from the least value up. */
    LongList ascending(int limit, LongList into);

    /** Collects up to this many entities, from the largest value down. */
    LongList descending(int limit, LongList into);
}
