/**
 * Tables of entities with the same components, and the bits that are kept for each of their rows.
 *
 * <p>Rows stay packed. Whatever moves a row moves its values in every layer and its bit in every plane, and tells the
 * entity's handle. Tables are ordered by realm and by their components' names.
 *
 * <p>It may use {@code time} and the layers below that.
 */
package dev.throng.world.table;
