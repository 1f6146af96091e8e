package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** A bug that has left its hive to find the hero. */
@Component
public record Hunting() {}
