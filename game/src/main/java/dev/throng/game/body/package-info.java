/** Positions, shapes and lines of sight, read from the user's own fields. */
package dev.throng.game.body;
