package dev.throng.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Random items in a small wrapping world, some larger than it. All numbers are eighths, so that moving by laps rounds nothing. */
final class WrappedScene {
    final IndexSpec spec;
    final SplittableRandom random;
    final double[] size = {Wrapping.ENDLESS, Wrapping.ENDLESS, Wrapping.ENDLESS};
    final TreeMap<Integer, RandomScene.Item> items = new TreeMap<>();

    private final double largest;
    private final int idStep;

    WrappedScene(IndexSpec plain, SplittableRandom random) {
        this.random = random;
        int surely = random.nextInt(plain.dimensions());
        for (int a = 0; a < plain.dimensions(); a++) {
            size[a] = a == surely || random.nextInt(4) > 0 ? random.nextInt(160, 400) / 4.0 : Wrapping.ENDLESS;
        }
        spec = (random.nextInt(3) == 0 ? RandomScene.vary(plain, random) : plain)
                .wrapping(new Wrapping(size[0], size[1], size[2]));
        largest = random.nextInt(3) == 0 ? 70 : 6;
        idStep = random.nextInt(3) == 0 ? 1009 : 1;
    }

    double length(double most) {
        return Math.rint(8 * most * Math.pow(random.nextDouble(), 3)) / 8;
    }

    /** Returns a place that is often at an edge, and often some laps away. */
    double[] position() {
        double[] at = new double[3];
        for (int a = 0; a < spec.dimensions(); a++) {
            at[a] = random.nextInt(3) == 0 ? random.nextInt(-16, 17) / 4.0 : random.nextInt(400) / 4.0;
            at[a] += size[a] == Wrapping.ENDLESS || random.nextBoolean() ? 0 : size[a] * random.nextInt(-5, 6);
        }
        return at;
    }

    void change(int count, IntFunction<SpatialIndex> indexOf) {
        for (int i = 0; i < count; i++) {
            int id = random.nextInt(32) * idStep;
            double[] half = new double[3];
            for (int a = 0; a < spec.dimensions() && spec.shape() != ItemShape.POINT; a++) {
                half[a] = spec.shape() == ItemShape.CIRCLE && a > 0 ? half[0] : length(id % 7 == 0 ? largest : 6);
            }
            RandomScene.Item item = new RandomScene.Item(id, position(), half, 1L << random.nextInt(2));
            items.put(id, item);
            new RandomScene(spec, 0, 0).put(indexOf.apply(id), item);
        }
    }

    /** Returns the copies of an item that lie up to so many laps from the one nearest to a point. */
    List<Oracle> copies(RandomScene.Item item, boolean centreOnly, double[] around, int laps) {
        List<double[]> centres = List.<double[]>of(item.centre());
        for (int a = 0; a < 3; a++) {
            List<double[]> more = new ArrayList<>();
            for (double[] centre : centres) {
                for (int lap = -laps; lap <= laps && size[a] != Wrapping.ENDLESS; lap++) {
                    double[] copy = centre.clone();
                    copy[a] += size[a] * (lap + Math.rint((around[a] - centre[a]) / size[a]));
                    more.add(copy);
                }
            }
            centres = more.isEmpty() ? centres : more;
        }
        boolean box = spec.shape() == ItemShape.BOX && !centreOnly;
        return centres.stream()
                .map(centre -> box ? box(centre, item.half()) : Oracle.ball(centre, centreOnly ? 0 : item.half()[0]))
                .toList();
    }

    static Oracle box(double[] c, double[] half) {
        return new Oracle(
                new double[] {c[0] - half[0], c[1] - half[1], c[2] - half[2]},
                new double[] {c[0] + half[0], c[1] + half[1], c[2] + half[2]},
                0);
    }
}
