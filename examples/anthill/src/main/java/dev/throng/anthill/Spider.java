package dev.throng.anthill;

import dev.throng.world.Component;

/** Marks a spider. */
@Component
public record Spider() {}
