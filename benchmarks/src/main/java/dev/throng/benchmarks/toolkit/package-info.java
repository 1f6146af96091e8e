/** The game toolkit and the collections under it, beside the libraries that games use for the same jobs. */
@NullMarked
package dev.throng.benchmarks.toolkit;

import org.jspecify.annotations.NullMarked;
