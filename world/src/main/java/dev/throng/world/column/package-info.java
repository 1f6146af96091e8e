/**
 * Primitive arrays as columns: copying, comparing, sorting and hashing their cells.
 *
 * <p>Nothing here knows of entities, or of which rows are in use.
 *
 * <p>It uses only the API.
 */
package dev.throng.world.column;
