package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a record as an event. Events are sent through {@link Commands}, and arrive when the sender's phase ends. An
 * {@link Each} system that takes the event's {@code View} is called once for each, in order, however rarely it runs.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Event {
    /** The stable name, which must be unique in a world. The default is the record's simple name. */
    String name() default "";

    /** As {@link Component#version}. A save holds the events that are unread, and those of timers. */
    int version() default 1;
}
