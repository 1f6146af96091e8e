/**
 * Exact geometry in doubles, with no index. Every item is a {@code RoundedBox}. A {@code QueryShape} is one too, or an
 * {@code ExactShape} inside one, and a {@code Ray} is cast at one.
 *
 * <p>Touching counts, and every JVM gives the same answers. Uses no other internal package.
 */
package dev.throng.spatial.shape;
