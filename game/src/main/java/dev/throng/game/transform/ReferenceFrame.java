package dev.throng.game.transform;

/** A parent's frame of reference. A <i>pose</i> is the numbers of a transform, in the order of its fields. */
interface ReferenceFrame {
    /** Returns a new pose that changes nothing. */
    double[] identity();

    /** Becomes the frame of a pose. */
    void set(double[] parent);

    /** Finds the pose in the world of one that is relative to this frame. */
    void place(double[] local, double[] into);
}
