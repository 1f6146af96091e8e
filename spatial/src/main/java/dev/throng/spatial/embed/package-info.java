/**
 * Hooks for a world, which keeps indexes on its users' behalf.
 *
 * <pre>{@code
 * ManagedIndex moving = new ManagedIndex(spec, handles::handleAt);
 * moving.putAll(columns.ids(entities).centres(x, y).radii(radius), 0, rows);
 * moving.update();  // now any number of threads can query
 * moving.retune();  // at a fixed point of each tick
 * SpatialView space = new CombinedView(moving, fixed, false);
 * }</pre>
 *
 * <p>Here the owner says when an index is tuned, so that a reopened save gives hits in the same order. May use every
 * other package, and none uses it.
 */
package dev.throng.spatial.embed;
