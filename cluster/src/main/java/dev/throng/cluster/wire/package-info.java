/**
 * The messages that nodes send each other.
 *
 * <p>The names of the records and of their fields are the wire format. Uses no other internal package.
 */
package dev.throng.cluster.wire;
