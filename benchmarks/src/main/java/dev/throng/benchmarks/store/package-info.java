/** The store suite: saving beside SQLite and beside a bare file. */
@NullMarked
package dev.throng.benchmarks.store;

import org.jspecify.annotations.NullMarked;
