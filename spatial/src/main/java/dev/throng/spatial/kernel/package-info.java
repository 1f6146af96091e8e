/**
 * Copies items into float columns in a structure's order ({@code Packed}), and tests runs of those slots in tight
 * loops. The module {@code simd} provides the same tests on vectors.
 *
 * <p>A kernel may report too many slots, if it says that it is in doubt, but never too few. May use {@code item} and
 * below.
 */
package dev.throng.spatial.kernel;
