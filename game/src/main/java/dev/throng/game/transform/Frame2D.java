package dev.throng.game.transform;

/** Poses of x, y, an angle and two scales. */
final class Frame2D implements ReferenceFrame {
    private final double[] pose = identity();
    private final SineCosine turn = new SineCosine();

    @Override
    public double[] identity() {
        return new double[] {0, 0, 0, 1, 1};
    }

    @Override
    public void set(double[] parent) {
        System.arraycopy(parent, 0, pose, 0, pose.length);
        turn.set(parent[2]);
    }

    @Override
    public void place(double[] local, double[] into) {
        double x = local[0] * pose[3];
        double y = local[1] * pose[4];
        into[0] = pose[0] + (x * turn.cosine - y * turn.sine);
        into[1] = pose[1] + (x * turn.sine + y * turn.cosine);
        // In a mirror, things turn the other way.
        into[2] = pose[2] + ((pose[3] < 0) == (pose[4] < 0) ? local[2] : -local[2]);
        into[3] = pose[3] * local[3];
        into[4] = pose[4] * local[4];
    }
}
