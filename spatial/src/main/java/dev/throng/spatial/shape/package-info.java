/**
 * Exact geometry in doubles, with no index. Every item is a {@code RoundedBox}. A {@code QueryShape} has one as its cover,
 * and is that cover, or a ring or an {@code ExactShape} inside it. A {@code Ray} is cast at one.
 *
 * <p>Touching counts, and every JVM gives the same answers. Uses no other internal package.
 */
package dev.throng.spatial.shape;
