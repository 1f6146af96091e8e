/** Three classic agent-based models, with the rules and sizes of the ABM Framework Comparisons by JuliaDynamics. */
@NullMarked
package dev.throng.models;

import org.jspecify.annotations.NullMarked;
