/** The {@code entities} suite: Throng's world beside artemis-odb, Dominion, Fleks and plain arrays. */
@NullMarked
package dev.throng.benchmarks.entities;

import org.jspecify.annotations.NullMarked;
