/**
 * Converts values from a type as it was saved to the type as the program has it.
 *
 * <p>A value keeps its meaning, or is refused with the line to write. Nothing here knows of a world.
 *
 * <p>It may use {@code column}.
 */
package dev.throng.world.schema;
