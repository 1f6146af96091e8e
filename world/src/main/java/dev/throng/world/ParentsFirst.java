package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Makes a system, or a query that it takes, reach every entity after its ancestors. */
@Documented
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ParentsFirst {}
