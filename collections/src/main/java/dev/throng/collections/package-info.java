/**
 * Lists, rings, queues, sets, maps, pools and grids for games, which allocate nothing once they have grown.
 *
 * <pre>{@code
 * FloatRing frameTimes = new FloatRing(120, WhenFull.OVERWRITE);
 * frameTimes.add(elapsed);
 * float latest = frameTimes.newest(0);
 *
 * Scheduler fuses = new Scheduler();
 * long fuse = fuses.after(3, bomb);
 * fuses.cancel(fuse);
 * fuses.advance(1 / 60.0, explode);
 * }</pre>
 *
 * <p>The same calls give the same results, in the same order, on every run. Nothing here is synchronized: any number of
 * threads may read a collection that none is changing.
 *
 * <p>May use {@code embed}.
 */
package dev.throng.collections;
