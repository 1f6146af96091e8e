/** The {@code throng bench} command. Each suite is a package below this one, listed in {@link Suites}. */
@NullMarked
package dev.throng.benchmarks;

import org.jspecify.annotations.NullMarked;
