package dev.throng.world;

import java.util.Map;

/**
 * Turns a saved value of an earlier {@link Component#version} into one of today's.
 *
 * @param <R> what stands for a whole value
 */
@FunctionalInterface
public interface Migration<R> {
    /**
     * Converts one value. It must depend on nothing but its arguments.
     *
     * @param version the version that was saved
     * @param saved by field name: a box, a string, a constant's name, a set of names, or a list's array. What
     *     {@link Formerly} has renamed is there under its new name too.
     */
    R from(int version, Map<String, Object> saved);
}
