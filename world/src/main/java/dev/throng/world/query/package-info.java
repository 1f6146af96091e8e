/**
 * Finds the rows that match a query, 64 at a time, and shows them as entities or clusters.
 *
 * <p>Matches come by table and row, or in the query's own order, and never in one that depends on how the world came to
 * be.
 *
 * <p>It may use {@code entity} and the layers below that.
 */
package dev.throng.world.query;
