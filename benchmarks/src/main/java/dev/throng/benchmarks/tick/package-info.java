/** The tick suite: a whole tick of a million entities. */
@NullMarked
package dev.throng.benchmarks.tick;

import org.jspecify.annotations.NullMarked;
