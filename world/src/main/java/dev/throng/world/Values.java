package dev.throng.world;

import org.jspecify.annotations.Nullable;

/** The fields of one change, from {@link Mutations#valuesOf}. They start as zero. */
public interface Values {
    /** Sets a field that is integral, a boolean (0 or 1), an enum's position, flags or an entity. */
    Values setLong(Field<?> field, long value);

    /** Sets a {@code float} or {@code double} field. */
    Values setDouble(Field<?> field, double value);

    /** Sets any field from an object: a box, a string, a constant or its name, a set of those, or a list. */
    Values setValue(Field<?> field, @Nullable Object value);
}
