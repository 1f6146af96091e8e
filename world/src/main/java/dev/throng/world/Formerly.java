package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The names under which saves may hold a component, singleton or event, one of its fields, or an enum's constant. */
@Documented
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Formerly {
    /** The earlier names. */
    String[] value();
}
