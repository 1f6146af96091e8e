package dev.throng.spatial;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that to drop a method's result is a mistake. Tools go by the simple name, so this module can do without
 * {@code collections}, which has the public one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@interface CheckReturnValue {}
