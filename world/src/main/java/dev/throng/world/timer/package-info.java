/**
 * Timers, which are entities with a built-in component and carry their events as components.
 *
 * <p>So they are cancelled, hashed and saved like anything else. They fire in the order in which they fell due, and
 * then oldest first.
 *
 * <p>It may use {@code space} and the layers below that.
 */
package dev.throng.world.timer;
