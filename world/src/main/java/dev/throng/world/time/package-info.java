/**
 * A world's clock.
 *
 * <p>The same steps give the same seconds, whether or not the world was saved on the way.
 *
 * <p>It may use {@code misuse} and the layers below that.
 */
package dev.throng.world.time;
