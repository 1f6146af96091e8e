package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A random set of items that is kept twice: in an index, and in a map that the oracle scans. */
final class RandomScene {
    enum Spread {
        UNIFORM,
        LATTICE,
        CLUSTERS,
        MIXED_SIZES,
        OUTLIERS,
        LINE,
        CORE_AND_HALO
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Item(int id, double[] centre, double[] half, long layers) {}

    final IndexSpec spec;
    final SplittableRandom random;
    final Spread spread;
    final TreeMap<Integer, Item> items = new TreeMap<>();
    final boolean solid;
    private final double offset;
    private final int idStep;
    private final boolean layered;
    /** The size of every item, until the last round, in half of the scenes. */
    double[] sharedSize;

    private final int population;

    RandomScene(IndexSpec spec, long seed, int population) {
        this.spec = spec;
        this.population = population;
        random = new SplittableRandom(seed);
        spread = Spread.values()[Math.floorMod(seed, Spread.values().length)];
        solid = spec.dimensions() == 3;
        offset = spec.precision() == Precision.DOUBLE && random.nextBoolean() ? 1e9 : 0;
        idStep = random.nextInt(3) == 0 ? 1009 : 1;
        layered = random.nextBoolean();
        sharedSize = random.nextBoolean() ? size() : null;
    }

    /** Every combination of structure, shape, dimensions and precision. */
    static Stream<IndexSpec> specs() {
        List<IndexSpec> specs = new ArrayList<>();
        for (Structure structure : Structure.values()) {
            for (ItemShape shape : ItemShape.values()) {
                for (Precision precision : Precision.values()) {
                    IndexSpec spec = IndexSpec.of(shape)
                            .structure(structure)
                            .precision(precision)
                            .kernel(kernel());
                    specs.add(spec);
                    specs.add(spec.dimensions(3));
                }
            }
        }
        return specs.stream();
    }

    /** The module of the vector kernels runs these same tests, with this property set. */
    static Kernel kernel() {
        return Kernel.valueOf(System.getProperty("throng.test.kernel", "SCALAR"));
    }

    /** Sets the expert's knobs at random, often badly. */
    static IndexSpec vary(IndexSpec spec, SplittableRandom random) {
        IndexSpec varied = spec.leafCapacity(1 + random.nextInt(20))
                .maxDepth(random.nextInt(4) == 0 ? 3 : 30)
                .looseness(1 + random.nextDouble(2))
                .sweepAxes(1 + random.nextInt(2));
        return switch (random.nextInt(4)) {
            case 0 -> varied.cellSize(4 + random.nextInt(30));
            case 1 -> varied.cellSize(8).bounds(-40, -30, -20, 50, 60, 70);
            case 2 -> varied.levelSizes(5, 12, 80).origin(-7, 3, 1);
            default -> varied.bounds(0, 0, 0, 30, 500, 9);
        };
    }

    double[] position() {
        double[] at = new double[3];
        int cluster = random.nextInt(4);
        boolean far = random.nextInt(30) == 0;
        boolean core = random.nextBoolean();
        double along = random.nextDouble(-100, 100);
        for (int a = 0; a < spec.dimensions(); a++) {
            double wide = random.nextDouble(-100, 100);
            at[a] = offset
                    + switch (spread) {
                        case UNIFORM, MIXED_SIZES -> wide;
                        case LATTICE -> Math.rint(wide / 8);
                        case CLUSTERS -> 900 * ((cluster >> a) & 1) + wide / 50;
                        case OUTLIERS -> far ? wide * 1e4 : wide;
                        case LINE -> a == 0 ? 3 : along;
                        case CORE_AND_HALO -> core ? wide / 1000 : wide * 5;
                    };
        }
        return at;
    }

    /** A length on the scale of the gaps between items. On the lattice it is whole, so that things touch exactly. */
    double length() {
        double length = random.nextDouble(1) * random.nextDouble(spread == Spread.CLUSTERS ? 2 : 60);
        return spread == Spread.LATTICE ? Math.rint(length / 6) : length;
    }

    long layers() {
        return 1L << (random.nextInt(3) + (random.nextInt(4) == 0 ? 32 : 0));
    }

    /** Inserts, moves, resizes and removes, in the map and in the index that each id belongs to. */
    void change(int count, IntFunction<? extends SpatialIndex> indexOf) {
        for (int i = 0; i < count; i++) {
            int id = random.nextInt(population) * idStep;
            SpatialIndex index = indexOf.apply(id);
            Item old = items.get(id);
            int action = random.nextInt(10);
            if (old != null && action == 0) {
                items.remove(id);
                assertThat(index.remove(id)).isTrue();
            } else if (old != null && action < 7) {
                double[] to = action < 3 ? position() : old.centre.clone();
                to[action % 2] += length() / 4 * (random.nextBoolean() ? 1 : -1);
                items.put(id, new Item(id, stored(to), old.half, old.layers));
                if (solid) {
                    index.move(id, to[0], to[1], to[2]);
                } else {
                    index.move(id, to[0], to[1]);
                }
            } else {
                Item item = new Item(id, stored(position()), stored(size()), layered ? layers() : 1);
                items.put(id, item);
                put(index, item);
            }
        }
    }

    /** Puts an item by one of the several ways that there are. */
    void put(SpatialIndex index, Item item) {
        double[] c = item.centre;
        double[] h = item.half;
        if (item.id % 3 == 0 && !index.contains(item.id)) {
            switch (spec.shape()) {
                case POINT ->
                    run(() -> index.insert(item.id, c[0], c[1]), () -> index.insert(item.id, c[0], c[1], c[2]));
                case BOX ->
                    run(
                            () -> index.insertBox(item.id, c[0], c[1], h[0], h[1]),
                            () -> index.insertBox(item.id, c[0], c[1], c[2], h[0], h[1], h[2]));
                case CIRCLE ->
                    run(
                            () -> index.insertCircle(item.id, c[0], c[1], h[0]),
                            () -> index.insertSphere(item.id, c[0], c[1], c[2], h[0]));
            }
            index.setLayers(item.id, item.layers);
            return;
        }
        Columns columns = new Columns().ids(new int[] {-1, item.id}).layers(new long[] {0, item.layers});
        for (int a = 0; a < spec.dimensions(); a++) {
            if (spec.precision() == Precision.FLOAT) {
                columns.centre(a, new float[] {0, (float) c[a]}).halfSize(a, new float[] {0, (float) h[a]});
            } else {
                columns.centre(a, new double[] {0, c[a]}).halfSize(a, h[a]);
            }
        }
        index.putAll(columns, 1, 2);
    }

    private void run(Runnable flat, Runnable deep) {
        (solid ? deep : flat).run();
    }

    private double[] size() {
        if (sharedSize != null) {
            return sharedSize;
        }
        double[] half = new double[3];
        double scale = spread == Spread.MIXED_SIZES
                ? Math.pow(10, random.nextInt(-3, 2)) / 4
                : spread == Spread.CORE_AND_HALO ? 1e-4 : 0.25;
        for (int a = 0; a < spec.dimensions() && spec.shape() != ItemShape.POINT; a++) {
            half[a] = spec.shape() == ItemShape.CIRCLE && a > 0 ? half[0] : length() * scale;
        }
        return half;
    }

    private double[] stored(double[] values) {
        return Arrays.stream(values).map(this::stored).toArray();
    }

    double stored(double value) {
        return spec.precision() == Precision.FLOAT ? (float) value : value;
    }
}
