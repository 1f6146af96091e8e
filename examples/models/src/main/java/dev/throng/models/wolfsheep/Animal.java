package dev.throng.models.wolfsheep;

import dev.throng.world.Component;

/** An animal's energy, its chance of young in a tick, and the energy that it gains from a meal. */
@Component
public record Animal(double energy, double fertility, double gain) {}
