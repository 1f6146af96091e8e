/** What a real game has run before it reaches any one piece of work. */
@NullMarked
package dev.throng.benchmarks.clutter;

import org.jspecify.annotations.NullMarked;
