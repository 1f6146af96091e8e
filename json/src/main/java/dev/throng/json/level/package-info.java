/**
 * Hand-written levels. {@code Planner} checks a file and resolves its names, and {@code LevelSpawner} puts the result
 * into a world.
 *
 * <p>A level is spawned wholly or not at all. May use {@code value} and {@code text}.
 */
package dev.throng.json.level;
