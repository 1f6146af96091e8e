package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a record as a component. The processor writes a class beside it, named with a trailing underscore, that holds
 * its {@link ComponentType}, fields, cursors and accessors. A record without fields is a tag.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Component {
    /** The stable name, which must be unique in a world. The default is the record's simple name. */
    String name() default "";

    /** How an entity's values are found. {@link WorldBuilder#storage} overrides it. */
    Storage storage() default Storage.DEFAULT;

    /** Whether the values are part of the world's state. */
    Saving saving() default Saving.PLAIN;

    /** Whether to keep each value as it was at the start of the tick too, for drawing between two ticks. */
    boolean interpolated() default false;

    /** Whether only an {@link Action} or a {@link Transaction} may change a value, though it is not versioned. */
    boolean staged() default false;

    /** Raise it when saved values need a {@link Migration}. Most changes need none. */
    int version() default 1;
}
