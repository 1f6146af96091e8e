/** Classic agent-based models beside plain objects, and what such models need: links and wrapping worlds. */
@NullMarked
package dev.throng.benchmarks.models;

import org.jspecify.annotations.NullMarked;
