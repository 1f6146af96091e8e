/**
 * Exports and imports whole worlds as JSON Lines, and reads prefabs and levels that were written by hand.
 *
 * <pre>{@code
 * JsonLines.write(WorldState.of(world), System.out);
 *
 * Level farm = LevelReader.of(Position_.TYPE, Sheep_.TYPE).read(Path.of("farm.json"));
 * long dolly = farm.spawn(world).entity("dolly");
 * world.spawn(farm.prefab("lamb"));
 * }</pre>
 *
 * <p>Bad input changes nothing. May use {@code assembly} alone.
 */
package dev.throng.json;
