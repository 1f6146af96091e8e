/**
 * Looks at a world: its hash, its memory and its invariants.
 *
 * <p>Nothing here changes what a later tick computes.
 *
 * <p>It may use {@code transfer} and the layers below that.
 */
package dev.throng.world.inspect;
