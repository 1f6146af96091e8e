package dev.throng.game.transform;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Component;
import dev.throng.world.DefaultValue;
import dev.throng.world.Requires;

/** Where an entity is relative to its parent, in the terms of {@link Transform2D}. {@link Transforms} places it there. */
@Component(name = "game.LocalTransform2D", interpolated = true)
@Requires(Transform2D.class)
@CheckReturnValue
public record LocalTransform2D(float x, float y, float angle, float scaleX, float scaleY) {
    /** Returns the one that changes nothing. */
    @DefaultValue
    public static LocalTransform2D identity() {
        return at(0, 0);
    }

    /** Returns one that is neither turned nor scaled. */
    public static LocalTransform2D at(float x, float y) {
        return new LocalTransform2D(x, y, 0, 1, 1);
    }

    /** Returns one like this, turned further by an angle. */
    public LocalTransform2D turned(float by) {
        return new LocalTransform2D(x, y, angle + by, scaleX, scaleY);
    }

    /** Returns one like this, with its scale multiplied. A negative factor mirrors it. */
    public LocalTransform2D scaled(float byX, float byY) {
        return new LocalTransform2D(x, y, angle, scaleX * byX, scaleY * byY);
    }
}
