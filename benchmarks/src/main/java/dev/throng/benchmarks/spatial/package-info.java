/** The {@code spatial} suite: Throng's indexes beside JTS and a textbook grid. */
@NullMarked
package dev.throng.benchmarks.spatial;

import org.jspecify.annotations.NullMarked;
