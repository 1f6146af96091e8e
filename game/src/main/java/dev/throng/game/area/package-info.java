/**
 * Blasts and auras, which weaken with distance.
 *
 * <pre>{@code
 * World world = World.builder().with(AreaEffects.in(creatures)).systems(Wounds_.of(new Wounds())).build();
 * world.spawn(new Position(0, 0), AreaEffect.of(FIRE, 50, 10, Falloff.LINEAR).every(30));
 *
 * // In Wounds:
 * @Each(phase = "late")
 * void burn(Affected_.View hit, Health_.Writer health) {
 *     if (hit.kind() == FIRE && health.has(hit.target())) {
 *         health.setPoints(hit.target(), health.points(hit.target()) - hit.strength());
 *     }
 * }
 * }</pre>
 *
 * <p>An effect only sends events: your systems apply them. May use {@code perception} and what that uses.
 */
package dev.throng.game.area;
