/**
 * Runs systems: in phases, in stages that may overlap, and in pieces that workers share.
 *
 * <p>The result is that of running them one after another on one thread. Workers touch only values and their own
 * buffers, and all bookkeeping is done before and after them.
 *
 * <p>It may use {@code command} and the layers below that.
 */
package dev.throng.world.schedule;
