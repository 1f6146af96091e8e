/**
 * What agents see, remember and hear.
 *
 * <pre>{@code
 * SpaceSpec creatures = SpaceSpec.at(Position_.X, Position_.Y).radius(Body_.RADIUS);
 * World world = World.builder()
 *         .with(Perception.in(creatures).facing(Heading_.ANGLE))
 *         .systems(Guards_.of(new Guards()))
 *         .build();
 * world.spawn(new Position(0, 0), new Body(1), new Heading(0), Sight.within(40).cone(0.8f).every(5));
 *
 * // In Guards:
 * @Each
 * void turn(Position_.View p, Sightings_.View seen, Heading_.Ref heading) {
 *     if (seen.targetSize() > 0) {
 *         heading.setAngle((float) StrictMath.atan2(seen.y(0) - p.y(), seen.x(0) - p.x()));
 *     }
 * }
 * }</pre>
 *
 * <p>What an agent knows is in its components, so it is saved. May use {@code agent}, {@code body}, {@code order} and
 * {@code path}.
 */
package dev.throng.game.perception;
