/**
 * A member of the cluster, on Apache Pekko, which decides who is a member and where each zone runs. No other package
 * knows Pekko.
 *
 * <p>An actor only passes messages to its zone's thread. May use {@code zone}, {@code atlas} and {@code wire}.
 */
package dev.throng.cluster.node;
