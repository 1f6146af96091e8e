/** Schelling's model of segregation, on a grid. */
@NullMarked
package dev.throng.models.schelling;

import org.jspecify.annotations.NullMarked;
