/** Wolves, sheep and grass, on a grid. */
@NullMarked
package dev.throng.models.wolfsheep;

import org.jspecify.annotations.NullMarked;
