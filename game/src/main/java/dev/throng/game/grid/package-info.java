/**
 * Fog of war and influence maps. Each is a component that holds a grid, on an entity of its own, so it belongs to a
 * realm and is saved with the world.
 *
 * <pre>{@code
 * World world = World.builder().with(FogOfWar.at(Position_.X, Position_.Y)).build();
 * long fog = world.spawn(Fog.over(CellGrid.covering(0, 0, 1000, 1000, 8), RED));
 * world.spawn(new Position(40, 40), new Revealer(60, RED));
 * world.tick(1 / 60f);
 * boolean lit = Fog.at(Fog_.in(world), fog, 70, 40) == Fog.VISIBLE;
 * }</pre>
 *
 * <p>May use {@code area}, {@code perception} and what those use.
 */
package dev.throng.game.grid;
