/** An hour's worth of ticks with churn, a store and an open explorer, to show that heap and disk stay flat. */
@NullMarked
package dev.throng.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
