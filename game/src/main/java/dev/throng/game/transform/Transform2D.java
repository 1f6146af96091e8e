package dev.throng.game.transform;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Component;
import dev.throng.world.DefaultValue;

/**
 * Where an entity is in the world: it is scaled, then turned, then moved. The angle is in radians, from the x axis towards the y axis.
 * {@link Transforms} writes it for an entity with a {@link LocalTransform2D}, and you do for any other.
 */
@Component(name = "game.Transform2D", interpolated = true)
@CheckReturnValue
public record Transform2D(float x, float y, float angle, float scaleX, float scaleY) {
    /** Returns the one that changes nothing. */
    @DefaultValue
    public static Transform2D identity() {
        return at(0, 0);
    }

    /** Returns one that is neither turned nor scaled. */
    public static Transform2D at(float x, float y) {
        return new Transform2D(x, y, 0, 1, 1);
    }

    /** Returns one like this, turned further by an angle. */
    public Transform2D turned(float by) {
        return new Transform2D(x, y, angle + by, scaleX, scaleY);
    }

    /** Returns one like this, with its scale multiplied. A negative factor mirrors it. */
    public Transform2D scaled(float byX, float byY) {
        return new Transform2D(x, y, angle, scaleX * byX, scaleY * byY);
    }
}
