package dev.throng.world.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a class that the annotation processor wrote, for linters and coverage tools to pass over. */
@Documented
@Target(ElementType.TYPE)
public @interface Generated {}
