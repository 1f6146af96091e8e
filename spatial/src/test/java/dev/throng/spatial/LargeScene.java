package dev.throng.spatial;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Many boxes in columns, spread in the ways that trouble an index. Values are whole 64ths, so floats hold them exactly. */
final class LargeScene {
    enum Kind {
        UNIFORM,
        CLUSTERS,
        /** Ten knots, each a ten-thousandth of the world across. */
        TIGHT_CLUSTERS,
        /** One in a thousand is a hundred times as large. */
        MIXED_SIZES,
        FAR_OUTLIER,
        LINE
    }

    final int count;
    final float[] x;
    final float[] y;
    final float[] half;
    final Columns columns;
    private final SplittableRandom random = new SplittableRandom(9);

    LargeScene(Kind kind, int count) {
        this.count = count;
        x = new float[count];
        y = new float[count];
        half = new float[count];
        double side = Math.sqrt(160.0 * count);
        double[] centres = random.doubles(20).toArray();
        for (int i = 0; i < count; i++) {
            x[i] = coordinate(kind, side, centres[i % 10]);
            y[i] = kind == Kind.LINE ? 0 : coordinate(kind, side, centres[10 + i % 10]);
            half[i] = kind == Kind.MIXED_SIZES && i % 1000 == 0 ? 200 : 2;
        }
        x[count / 2] = kind == Kind.FAR_OUTLIER ? 1_000_000 : x[count / 2];
        columns = new Columns().centres(x, y).radii(half);
    }

    <T extends SpatialIndex> T putInto(T index) {
        index.putAll(columns, 0, count);
        index.update();
        return index;
    }

    SpatialIndex index(IndexSpec spec) {
        return putInto(new SpatialIndex(spec.kernel(RandomScene.kernel())));
    }

    /** Returns the boxes that touch a square, by testing them all. */
    int[] scan(double centreX, double centreY, double reach) {
        return IntStream.range(0, count)
                .filter(i -> Math.abs(x[i] - centreX) <= reach + half[i] && Math.abs(y[i] - centreY) <= reach + half[i])
                .toArray();
    }

    private float coordinate(Kind kind, double side, double centre) {
        double value = switch (kind) {
            case CLUSTERS -> side * (centre + random.nextGaussian() / 30);
            case TIGHT_CLUSTERS -> side * (1000 * centre + random.nextDouble(0.3));
            case LINE -> random.nextDouble(4.0 * count);
            default -> random.nextDouble(side);
        };
        return (float) (Math.rint(64 * value) / 64);
    }
}
