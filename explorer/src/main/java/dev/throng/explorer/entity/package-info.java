/**
 * Finds entities, shows their fields and edits them.
 *
 * <p>Values travel as text, which keeps a {@code long} exact. May use {@code subject} and {@code web}.
 */
package dev.throng.explorer.entity;
