/**
 * The kernels of {@code dev.throng.spatial.kernel}, written with the Vector API. Each gives the same hits in the same order as
 * its scalar twin. They use nothing but that package, which finds them at run time.
 */
package dev.throng.simd;
