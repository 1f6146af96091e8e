package dev.throng.benchmarks.spatial;

import java.util.Locale;
import java.util.SplittableRandom;

/** Square boxes in a world. All values are multiples of 1/64, so that floats and doubles agree on what touches. */
public final class Crowd {
    /** How the boxes are spread, and how large they are. */
    public enum Kind {
        /** Half-size 2, evenly over 4,000 by 4,000 at full size. */
        UNIFORM,
        /** The same in 50 Gaussian clusters with a deviation of 60. */
        CLUSTERED,
        /** Uniform, but one in 20 has a half-size of up to 20, and one in 1,000 of up to 400. */
        MIXED_SIZES,
        /** Uniform, but one is a million units away. */
        FAR_OUTLIER,
        /** Uniform in a cube, in which a query finds about as many as in the plane. */
        SOLID;

        String label() {
            return this == SOLID ? "3D" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public final int count;
    public final float[] x;
    public final float[] y;
    public final float[] z;
    public final float[] half;
    public final float side;
    final Kind kind;

    private final float[] stepX;
    private final float[] stepY;

    public Crowd(Kind kind, int count) {
        this.kind = kind;
        this.count = count;
        side = (float) (kind == Kind.SOLID ? Math.cbrt(count * 10_000.0) : Math.sqrt(count * 160.0));
        x = new float[count];
        y = new float[count];
        z = new float[count];
        half = new float[count];
        stepX = new float[count];
        stepY = new float[count];
        SplittableRandom random = new SplittableRandom(1);
        double[] centres = random.doubles(100, 0.05 * side, 0.95 * side).toArray();
        for (int i = 0; i < count; i++) {
            int cluster = 2 * random.nextInt(50);
            boolean clustered = kind == Kind.CLUSTERED;
            x[i] = snap(clustered ? centres[cluster] + 60 * random.nextGaussian() : random.nextDouble(side));
            y[i] = snap(clustered ? centres[cluster + 1] + 60 * random.nextGaussian() : random.nextDouble(side));
            z[i] = kind == Kind.SOLID ? snap(random.nextDouble(side)) : 0;
            half[i] =
                    kind != Kind.MIXED_SIZES || i % 20 != 0 ? 2 : snap(random.nextDouble(2, i % 1000 == 0 ? 400 : 20));
            stepX[i] = snap(random.nextDouble(-2, 2));
            stepY[i] = snap(random.nextDouble(-2, 2));
        }
        if (kind == Kind.FAR_OUTLIER) {
            x[count / 2] = 1_000_000;
        }
    }

    /** Moves a box by up to 2 along x and y: there one time and back the next, so that the scene keeps its look. */
    public void step(int i) {
        x[i] += stepX[i];
        y[i] += stepY[i];
        stepX[i] = -stepX[i];
        stepY[i] = -stepY[i];
    }

    private static float snap(double value) {
        return (float) (Math.rint(value * 64) / 64);
    }
}
