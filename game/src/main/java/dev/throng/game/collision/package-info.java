/**
 * Contacts between circles, spheres and boxes, as events, with optional push-apart.
 *
 * <pre>{@code
 * SpaceSpec bodies = SpaceSpec.at(Position_.X, Position_.Y).radius(Body_.RADIUS);
 * World world = World.builder().with(Collisions.among(bodies)).systems(Rules_.of(new Rules())).build();
 * world.spawn(new Position(0, 0), new Body(2), Collider.solid());
 *
 * // In Rules:
 * @Each
 * void crash(ContactBegan_.View contact, Commands commands) {
 *     commands.destroy(contact.second());
 * }
 * }</pre>
 *
 * <p>Contacts come in a fixed order. May use {@code agent}, {@code body}, {@code order} and {@code path}.
 */
package dev.throng.game.collision;
