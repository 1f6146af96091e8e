/**
 * An ant colony, written with Throng's public API alone. Start reading at {@link dev.throng.anthill.Colony}.
 *
 * <pre>{@code
 * Colony colony = new Colony(Colony.cave(1), 200_000, 1);
 * try (World world = colony.builder().build()) {
 *     for (int tick = 0; tick < 600; tick++) {
 *         world.tick(Colony.STEP);
 *     }
 *     System.out.println(world.singleton(Tally_.TYPE));
 * }
 * }</pre>
 *
 * <p>Lengths are in tiles and times in seconds. Whatever changes is in a component or a singleton, and no system has a
 * field that changes. So a world that is restored from a snapshot goes on exactly as the first one would have.
 */
@NullMarked
package dev.throng.anthill;

import org.jspecify.annotations.NullMarked;
