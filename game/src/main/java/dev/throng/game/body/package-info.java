/**
 * Positions, shapes and lines of sight, read from the user's own fields. Every shape is a box grown by a radius.
 *
 * <p>It declares no component, so nothing here is saved. May use {@code path}.
 */
package dev.throng.game.body;
