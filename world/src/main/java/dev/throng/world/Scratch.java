package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a system's parameter as a buffer, made once for each worker by its constructor without arguments. Keep nothing
 * in it from one call to the next, since which worker gets which entity differs between runs.
 */
@Documented
@Target(ElementType.PARAMETER)
public @interface Scratch {}
