package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Makes a system, or a query that it takes, go through entities in a random order that is new in each tick. The order
 * follows from the world's seed, the tick, the system's name and the world's state, so it is the same on every run.
 */
@Documented
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface RandomOrder {}
