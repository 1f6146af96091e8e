/**
 * Which zones there are, and how a map is cut into tiles.
 *
 * <p>All here is immutable. A zone's number is its place in the atlas, and is saved. Uses no other internal package.
 */
package dev.throng.cluster.atlas;
