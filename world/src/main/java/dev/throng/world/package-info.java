/**
 * Worlds of entities, and the systems that run over them.
 *
 * <pre>{@code
 * @Component record Position(float x, float y) {}
 * @Component record Velocity(float x, float y) {}
 *
 * final class Herd {
 *     @Each(parallel = true)
 *     void move(Position_.Ref p, Velocity_.View v, Time time) {
 *         p.set(p.x() + v.x() * time.step(), p.y() + v.y() * time.step());
 *     }
 * }
 *
 * try (World world = World.builder().systems(Herd_.of(new Herd())).build()) {
 *     long sheep = world.spawn(new Position(0, 0), new Velocity(1, 0));
 *     world.tick(1 / 60f);
 *     float x = Position_.in(world).x(sheep);
 * }
 * }</pre>
 *
 * <p>The annotation processor writes the classes whose names end in an underscore. Throng implements the interfaces of
 * this package, and may add methods to them: implement only those marked as functional.
 */
package dev.throng.world;
