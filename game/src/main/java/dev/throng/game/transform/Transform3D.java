package dev.throng.game.transform;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Component;
import dev.throng.world.DefaultValue;

/**
 * Where an entity is in the world: it is scaled, then turned, then moved. The rotation is a quaternion, of any length.
 * {@link Transforms} writes it for an entity with a {@link LocalTransform3D}, and you do for any other.
 */
@Component(name = "game.Transform3D", interpolated = true)
@CheckReturnValue
public record Transform3D(
        float x, float y, float z, float qx, float qy, float qz, float qw, float scaleX, float scaleY, float scaleZ) {
    /** Returns the one that changes nothing. */
    @DefaultValue
    public static Transform3D identity() {
        return at(0, 0, 0);
    }

    /** Returns one that is neither turned nor scaled. */
    public static Transform3D at(float x, float y, float z) {
        return new Transform3D(x, y, z, 0, 0, 0, 1, 1, 1, 1);
    }

    /** Returns one like this, turned further about an axis of any length, by the right-hand rule. */
    public Transform3D turned(float axisX, float axisY, float axisZ, float angle) {
        float[] q = Frame3D.turned(qx, qy, qz, qw, axisX, axisY, axisZ, angle);
        return new Transform3D(x, y, z, q[0], q[1], q[2], q[3], scaleX, scaleY, scaleZ);
    }

    /** Returns one like this, with its scale multiplied. A negative factor mirrors it. */
    public Transform3D scaled(float byX, float byY, float byZ) {
        return new Transform3D(x, y, z, qx, qy, qz, qw, scaleX * byX, scaleY * byY, scaleZ * byZ);
    }
}
