package dev.throng.models.flocking;

import dev.throng.world.Component;

/** How a bird flies. The last three are the weights of the three rules. */
@Component
public record Habits(double speed, double vision, double separation, double cohere, double separate, double match) {}
