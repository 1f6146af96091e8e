/**
 * Reports on memory, indexes and saving.
 *
 * <p>It only reads the world. May use {@code map} and {@code subject}.
 */
package dev.throng.explorer.storage;
