/**
 * Puts an index together from the layers below, and is the only package that the API names. {@code IndexCore} takes
 * changes and decides when to patch, rebuild or tune. {@code SpatialQuery} takes a query to its search.
 *
 * <p>A query first applies the changes that are due, under a lock, and then writes only to the caller's buffer. May use
 * every package but {@code embed}.
 */
package dev.throng.spatial.engine;
