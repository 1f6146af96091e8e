package dev.throng.game.transform;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Component;
import dev.throng.world.DefaultValue;
import dev.throng.world.Requires;

/** Where an entity is relative to its parent, in the terms of {@link Transform3D}. {@link Transforms} places it there. */
@Component(name = "game.LocalTransform3D", interpolated = true)
@Requires(Transform3D.class)
@CheckReturnValue
public record LocalTransform3D(
        float x, float y, float z, float qx, float qy, float qz, float qw, float scaleX, float scaleY, float scaleZ) {
    /** Returns the one that changes nothing. */
    @DefaultValue
    public static LocalTransform3D identity() {
        return at(0, 0, 0);
    }

    /** Returns one that is neither turned nor scaled. */
    public static LocalTransform3D at(float x, float y, float z) {
        return new LocalTransform3D(x, y, z, 0, 0, 0, 1, 1, 1, 1);
    }

    /** Returns one like this, turned further about an axis of any length, by the right-hand rule. */
    public LocalTransform3D turned(float axisX, float axisY, float axisZ, float angle) {
        float[] q = Frame3D.turned(qx, qy, qz, qw, axisX, axisY, axisZ, angle);
        return new LocalTransform3D(x, y, z, q[0], q[1], q[2], q[3], scaleX, scaleY, scaleZ);
    }

    /** Returns one like this, with its scale multiplied. A negative factor mirrors it. */
    public LocalTransform3D scaled(float byX, float byY, float byZ) {
        return new LocalTransform3D(x, y, z, qx, qy, qz, qw, scaleX * byX, scaleY * byY, scaleZ * byZ);
    }
}
