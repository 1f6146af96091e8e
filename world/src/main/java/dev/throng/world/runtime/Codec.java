package dev.throng.world.runtime;

/**
 * Moves whole values of a component to and from its columns, which come in the order of its fields.
 *
 * @param <R> what stands for a whole value
 */
public interface Codec<R> {
    /** Returns a copy of the value in a row. */
    R read(Object[] columns, int row);

    /** Throws if {@link #write} would. It is called first, so that a bad value changes nothing. */
    void check(R value);

    /** Writes every column of a row. */
    void write(R value, Object[] columns, int row);
}
