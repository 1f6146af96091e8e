package dev.throng.anthill;

import dev.throng.world.Component;

/** Marks a spider that has eaten, and is not yet hungry again. */
@Component
public record Digesting() {}
