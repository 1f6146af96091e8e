/** Reynolds's flocking, in continuous space. */
@NullMarked
package dev.throng.models.flocking;

import org.jspecify.annotations.NullMarked;
