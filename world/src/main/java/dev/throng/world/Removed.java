package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Calls a system once for each time that an entity lost the component, or was destroyed with it. The component's
 * {@code View} gives the value that it had.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Removed {
    /** The component. */
    Class<? extends Record> value();
}
