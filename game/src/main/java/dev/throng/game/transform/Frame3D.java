package dev.throng.game.transform;

/** Poses of x, y and z, a quaternion with its real part last, and three scales. */
final class Frame3D implements ReferenceFrame {
    private static final int ROTATION = 3;
    private static final int SCALE = 7;

    private final double[] pose = identity();

    @Override
    public double[] identity() {
        return new double[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    }

    @Override
    public void set(double[] parent) {
        System.arraycopy(parent, 0, pose, 0, pose.length);
        normalise(pose);
    }

    /** All zeros stand for no rotation. */
    private static void normalise(double[] pose) {
        double length = Math.sqrt(pose[3] * pose[3] + pose[4] * pose[4] + pose[5] * pose[5] + pose[6] * pose[6]);
        for (int i = ROTATION; i < SCALE; i++) {
            pose[i] = length != 0 ? pose[i] / length : i == SCALE - 1 ? 1 : 0;
        }
    }

    @Override
    public void place(double[] local, double[] into) {
        double qx = pose[3];
        double qy = pose[4];
        double qz = pose[5];
        double qw = pose[6];
        double x = local[0] * pose[SCALE];
        double y = local[1] * pose[SCALE + 1];
        double z = local[2] * pose[SCALE + 2];
        // A vector v turns into v + w t + q × t, where t = 2 q × v.
        double tx = 2 * (qy * z - qz * y);
        double ty = 2 * (qz * x - qx * z);
        double tz = 2 * (qx * y - qy * x);
        into[0] = pose[0] + (x + qw * tx + qy * tz - qz * ty);
        into[1] = pose[1] + (y + qw * ty + qz * tx - qx * tz);
        into[2] = pose[2] + (z + qw * tz + qx * ty - qy * tx);

        System.arraycopy(local, ROTATION, into, ROTATION, 4);
        normalise(into);
        // A turn about an axis goes the other way if just one of the other two is mirrored.
        double ax = mirrors(1, 2) ? -into[3] : into[3];
        double ay = mirrors(0, 2) ? -into[4] : into[4];
        double az = mirrors(0, 1) ? -into[5] : into[5];
        double aw = into[6];
        into[3] = qw * ax + qx * aw + qy * az - qz * ay;
        into[4] = qw * ay + qy * aw + qz * ax - qx * az;
        into[5] = qw * az + qz * aw + qx * ay - qy * ax;
        into[6] = qw * aw - qx * ax - qy * ay - qz * az;
        for (int i = SCALE; i < pose.length; i++) {
            into[i] = pose[i] * local[i];
        }
    }

    private boolean mirrors(int axis, int other) {
        return (pose[SCALE + axis] < 0) != (pose[SCALE + other] < 0);
    }

    /** Returns a quaternion, followed by a turn about an axis. */
    static float[] turned(float qx, float qy, float qz, float qw, double x, double y, double z, double angle) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (!(length > 0)) {
            throw new IllegalArgumentException(
                    "An axis needs a direction, and (" + x + ", " + y + ", " + z + ") has none.");
        }
        SineCosine half = new SineCosine();
        half.set(angle / 2);
        double along = half.sine / length;
        Frame3D turn = new Frame3D();
        turn.set(new double[] {0, 0, 0, x * along, y * along, z * along, half.cosine, 1, 1, 1});
        double[] result = turn.identity();
        turn.place(new double[] {0, 0, 0, qx, qy, qz, qw, 1, 1, 1}, result);
        return new float[] {(float) result[3], (float) result[4], (float) result[5], (float) result[6]};
    }
}
