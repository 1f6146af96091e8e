package dev.throng.game.area;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/**
 * An {@link AreaEffect} has reached an entity. The events of one pulse come together, nearest first.
 *
 * @param source the entity that has the effect
 * @param strength the effect's, after its falloff
 * @param directionX of the unit vector from the source's centre to the target's, which is zero where they coincide
 */
@Event(name = "game.Affected")
public record Affected(
        @Entity long source,
        @Entity long target,
        int kind,
        float strength,
        float directionX,
        float directionY,
        float directionZ) {}
