package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a record of which every world has exactly one value: at first, what its constructor makes of zeros.
 * A system reads it through a {@code View}
 * parameter and writes it through a {@code Ref}.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Singleton {
    /** The stable name, which must be unique in a world. The default is the record's simple name. */
    String name() default "";

    /** Whether the value is part of the world's state. */
    Saving saving() default Saving.PLAIN;

    /** As {@link Component#staged}. */
    boolean staged() default false;

    /** As {@link Component#version}. */
    int version() default 1;
}
