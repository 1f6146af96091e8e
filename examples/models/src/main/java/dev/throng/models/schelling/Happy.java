package dev.throng.models.schelling;

import dev.throng.world.Component;

/** Marks a resident who has enough neighbours of their own group, and stays for good. */
@Component
public record Happy() {}
