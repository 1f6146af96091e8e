/**
 * A whole world as JSON Lines: {@code Exporter} writes it, and {@code Importer} reads it back.
 *
 * <p>An import is exact, and holds one line at a time. May use {@code value} and {@code text}.
 */
package dev.throng.json.lines;
