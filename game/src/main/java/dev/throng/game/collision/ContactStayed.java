package dev.throng.game.collision;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/** Two bodies still touch. It is sent in every tick after the first, with the fields of {@link ContactBegan}. */
@Event(name = "game.ContactStayed")
public record ContactStayed(
        @Entity long first,
        @Entity long second,
        boolean trigger,
        float normalX,
        float normalY,
        float normalZ,
        float depth,
        double x,
        double y,
        double z) {}
