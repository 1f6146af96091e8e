/**
 * Holds the items as the caller gave them, one item a row, and notes which rows changed. It knows no structure.
 *
 * <p>A change is checked before anything is written. Rows are put in order of id before a build, so that no result
 * depends on the order of changes. May use {@code shape} and {@code task}.
 */
package dev.throng.spatial.item;
