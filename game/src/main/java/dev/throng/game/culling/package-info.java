/**
 * What a camera sees, in the order in which to draw it. Culling only reads, so it leaves no trace in a world.
 *
 * <pre>{@code
 * Camera2D camera = new Camera2D(800, 600).margin(16);
 * DrawList visible = new DrawList().layeredBy(Sprite_.in(world)::layer);
 *
 * // In each frame:
 * visible.cull(world.space(), camera.at(playerX, playerY));
 * for (int i = 0; i < visible.drawn(); i++) {
 *     draw(visible.entity(i));
 * }
 * }</pre>
 *
 * <p>May use {@code order}.
 */
package dev.throng.game.culling;
