/**
 * Whom an agent should attack or help.
 *
 * <pre>{@code
 * World world = World.builder()
 *         .with(Targeting.in(creatures).factions(Team_.ID).weakness(Health_.POINTS))
 *         .systems(Towers_.of(new Towers()))
 *         .build();
 * world.spawn(new Position(0, 0), new Team(1), Targeter.of(Preference.WEAKEST, 30));
 *
 * // In Towers:
 * @Each
 * void shoot(Target_.View target, Health_.Writer health) {
 *     if (target.entity() != Entity.NONE) {
 *         health.setPoints(target.entity(), health.points(target.entity()) - 1);
 *     }
 * }
 * }</pre>
 *
 * <p>The choice is in a component, so it is saved. May use {@code perception} and what that uses.
 */
package dev.throng.game.targeting;
