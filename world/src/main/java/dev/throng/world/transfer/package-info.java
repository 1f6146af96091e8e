/**
 * Moves entities and values from one world to another, for the cluster library alone.
 *
 * <p>What arrives is converted and checked as a save would be, and one that is refused changes nothing.
 *
 * <p>It may use {@code persist} and the layers below that.
 */
package dev.throng.world.transfer;
