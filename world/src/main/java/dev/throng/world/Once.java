package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a method as a system that is called once a tick. It takes what an {@link Each} system does, but for the entity
 * and its cursors. One that takes the {@link World} runs alone, and may use it as a caller does between ticks.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Once {
    /** The phase or drawing group in which it runs. */
    String phase() default World.UPDATE;

    /** Whether it may run on a worker, beside other parallel systems. */
    boolean parallel() default false;

    /** Systems that it must precede, as {@code "Class.method"}, or {@code "method"} within its class. */
    String[] before() default {};

    /** Systems that it must follow, named as for {@link #before}. */
    String[] after() default {};

    /** Runs only in ticks whose number is a multiple of this. */
    int every() default 1;

    /** The name of a {@code boolean} method of the class, taking nothing or the {@link World}, that must say yes. */
    String when() default "";
}
