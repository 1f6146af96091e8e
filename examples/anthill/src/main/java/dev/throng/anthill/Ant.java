package dev.throng.anthill;

import dev.throng.world.Component;

/** An ant, and the time at which it will die of old age. Unlike an age, that needs no write in every tick. */
@Component
public record Ant(float diesAt) {}
