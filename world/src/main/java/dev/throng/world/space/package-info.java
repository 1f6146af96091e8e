/**
 * Keeps a spatial index of each realm's entities current, and answers queries from it.
 *
 * <p>A space is an {@code Index}: it is told which rows changed, and passes those on. What it has learnt changes only
 * at the moments that the schedule fixes, so asking changes no later result.
 *
 * <p>It may use {@code grid} and the layers below that.
 */
package dev.throng.world.space;
