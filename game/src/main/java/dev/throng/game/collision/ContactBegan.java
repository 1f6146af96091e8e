package dev.throng.game.collision;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/**
 * Two bodies touch that did not in the tick before. The values are from before any push-apart, and z is 0 in 2D.
 *
 * @param first the body whose lowest layer is lower, or else whose entity index is
 * @param trigger whether either is a trigger
 * @param normalX of the unit vector along which the second body leaves the first soonest
 * @param depth how far it would have to go: 0 if they only touch
 * @param x of a point that lies in both
 */
@Event(name = "game.ContactBegan")
public record ContactBegan(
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
