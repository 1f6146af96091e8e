package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.spatial.RandomScene.Item;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Asks a wrapping view every kind of query, and compares with a scan of each item's copies in the neighbouring laps. */
final class WrappedExaminer {
    private final WrappedScene scene;
    private final SpatialView view;
    private final SplittableRandom random;
    private final boolean solid;
    private final Hits hits = new Hits();
    private final Pairs pairs = new Pairs();
    private Filter filter = new Filter();
    private boolean centres;
    private List<Item> passing = List.of();

    WrappedExaminer(WrappedScene scene, SpatialView view) {
        this.scene = scene;
        this.view = view;
        random = scene.random;
        solid = scene.spec.dimensions() == 3;
    }

    void examine() {
        for (int round = 0; round < 2; round++) {
            centres = random.nextInt(5) == 0;
            long mask = random.nextInt(3) == 0 ? 1 : Filter.ALL_LAYERS;
            boolean odd = random.nextInt(4) == 0;
            filter = new Filter().layers(mask);
            filter = centres ? filter.centresOnly() : filter;
            filter = odd ? filter.where(id -> id % 2 == 1) : filter;
            passing = scene.items.values().stream()
                    .filter(item -> (item.layers() & mask) != 0 && (!odd || item.id() % 2 == 1))
                    .toList();
            ballAndNearest(scene.position(), scene.length(120));
            box(scene.position());
            regions(scene.position());
            cast(scene.position());
        }
        pairs(random.nextBoolean() ? 0 : scene.length(80));
    }

    private List<Integer> found() {
        return IntStream.of(hits.toIdArray()).boxed().toList();
    }

    private List<Integer> scan(double[] around, int laps, Predicate<Oracle> touches) {
        return passing.stream()
                .filter(item ->
                        scene.copies(item, centres, around, laps).stream().anyMatch(touches))
                .map(Item::id)
                .toList();
    }

    private double distance(Item item, double[] at) {
        return scene.copies(item, centres, at, 1).stream()
                .mapToDouble(copy -> copy.distance(at))
                .min()
                .orElseThrow();
    }

    private void check(Region region, List<Integer> expected) {
        view.find(region, filter, hits);
        assertThat(found()).as("%s in %s", region, view.wrapping()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(view.count(region, filter)).isEqualTo(expected.size());
        assertThat(view.any(region, filter)).isEqualTo(!expected.isEmpty());
    }

    private void ballAndNearest(double[] at, double radius) {
        check(
                new Region().sphere(at[0], at[1], at[2], radius),
                scan(at, 1, copy -> copy.isWithin(Oracle.ball(at, radius), 0)));
        for (int i = 0; i < hits.size(); i++) {
            Item item = scene.items.getOrDefault(hits.id(i), passing.get(0));
            assertThat(hits.distance(i)).isEqualTo(distance(item, at));
            assertThat(Oracle.ball(new double[] {hits.offsetX(i), hits.offsetY(i), hits.offsetZ(i)}, 0)
                            .distance(new double[3]))
                    .isEqualTo(view.wrapping().distance(at[0], at[1], at[2], hits.x(i), hits.y(i), hits.z(i)))
                    .isEqualTo(scene.copies(item, true, at, 0).get(0).distance(at));
        }
        int k = 1 + random.nextInt(random.nextBoolean() ? 4 : 60);
        double limit = random.nextBoolean() ? radius : Double.POSITIVE_INFINITY;
        Map<Integer, Double> distances = new TreeMap<>();
        passing.forEach(item -> distances.put(item.id(), distance(item, at)));
        List<Map.Entry<Integer, Double>> nearest = distances.entrySet().stream()
                .filter(entry -> entry.getValue() <= limit)
                .sorted(Map.Entry.comparingByValue())
                .limit(k)
                .toList();
        view.nearest(at[0], at[1], at[2], k, limit, filter, hits);
        assertThat(IntStream.range(0, hits.size()).mapToObj(i -> Map.entry(hits.id(i), hits.distance(i))))
                .containsExactlyElementsOf(nearest);
    }

    private double[] halves(double most) {
        return new double[] {scene.length(most), scene.length(most), solid ? scene.length(most) : 0};
    }

    private void box(double[] at) {
        Oracle box = WrappedScene.box(at, halves(90));
        view.box(box.min()[0], box.min()[1], box.min()[2], box.max()[0], box.max()[1], box.max()[2], filter, hits);
        assertThat(found()).containsExactlyInAnyOrderElementsOf(scan(at, 1, copy -> copy.isWithin(box, 0)));
    }

    private static RoundedBox shape(Oracle copy) {
        return new RoundedBox()
                .set(
                        copy.min()[0],
                        copy.min()[1],
                        copy.min()[2],
                        copy.max()[0],
                        copy.max()[1],
                        copy.max()[2],
                        copy.radius());
    }

    /** The plain tests of these shapes have their own oracle, in RegionTest. */
    private void regions(double[] at) {
        double[] half = halves(solid ? 30 : 70);
        Region turned = solid
                ? new Region()
                        .rotatedBox(
                                at[0],
                                at[1],
                                at[2],
                                half[0] + 1,
                                half[1] + 1,
                                half[2] + 1,
                                0.1,
                                0.2,
                                random.nextDouble(),
                                0.7)
                : new Region().rotatedBox(at[0], at[1], half[0] + 1, half[1] + 1, random.nextDouble(6));
        check(turned, scan(at, solid ? 2 : 3, copy -> turned.shape.touches(shape(copy))));

        double radius = 1 + scene.length(120);
        double[] aim = direction();
        Region centred = random.nextBoolean()
                ? new Region().cone(at[0], at[1], at[2], radius, aim[0], aim[1], aim[2], random.nextDouble(3))
                : solid
                        ? new Region().ring(at[0], at[1], at[2], radius / 2, radius)
                        : new Region().ring(at[0], at[1], radius / 2, radius);
        Oracle halfLap = WrappedScene.box(at, new double[] {scene.size[0] / 2, scene.size[1] / 2, scene.size[2] / 2});
        check(
                centred,
                scan(
                        at,
                        1,
                        copy -> centred.shape.touches(shape(copy))
                                && IntStream.range(0, 3)
                                        .allMatch(a -> copy.min()[a] - copy.radius() <= halfLap.max()[a]
                                                && copy.max()[a] + copy.radius() >= halfLap.min()[a]
                                                && Math.abs(shape(copy).centre(a) - at[a]) <= scene.size[a])));
    }

    private double[] direction() {
        double[] aim = {random.nextDouble(-1, 1), random.nextDouble(-1, 1), solid ? random.nextDouble(-1, 1) : 0};
        aim[random.nextInt(2)] *= random.nextInt(4) == 0 ? 0 : 1;
        return aim;
    }

    private void cast(double[] at) {
        double[] aim = direction();
        double length = random.nextDouble(solid ? 80 : 240);
        double[] half = random.nextBoolean() ? halves(30) : new double[3];
        double radius = half[0] + half[1] + half[2] == 0 && random.nextBoolean() ? scene.length(40) : 0;
        Ray ray = new Ray()
                .aim(at[0], at[1], at[2], aim[0], aim[1], aim[2], length)
                .carry(half[0], half[1], half[2], radius);
        Map<Integer, Double> struck = strikes(ray, solid ? 2 : 4);
        if (radius > 0) {
            view.sweepSphereAll(at[0], at[1], at[2], radius, aim[0], aim[1], aim[2], length, filter, hits);
        } else {
            view.sweepBoxAll(
                    at[0], at[1], at[2], half[0], half[1], half[2], aim[0], aim[1], aim[2], length, filter, hits);
        }
        List<Integer> all = found();
        assertThat(all).containsExactlyInAnyOrderElementsOf(struck.keySet());
        assertThat(IntStream.range(0, hits.size()).mapToObj(hits::distance).toList())
                .isSortedAccordingTo(Comparator.naturalOrder());
        for (int i = 0; i < hits.size(); i++) {
            assertThat(hits.distance(i)).isCloseTo(struck.getOrDefault(hits.id(i), -1.0), within(1e-9));
            double[] point = {hits.pointX(i), hits.pointY(i), hits.pointZ(i)};
            assertThat(distance(scene.items.getOrDefault(hits.id(i), passing.get(0)), point))
                    .isLessThan(1e-9);
        }
        if (radius > 0) {
            view.sweepSphere(at[0], at[1], at[2], radius, aim[0], aim[1], aim[2], length, filter, hits);
        } else {
            view.sweepBox(at[0], at[1], at[2], half[0], half[1], half[2], aim[0], aim[1], aim[2], length, filter, hits);
        }
        assertThat(found()).isEqualTo(all.subList(0, Math.min(1, all.size())));

        double[] to = scene.position();
        for (int a = 0; a < scene.spec.dimensions(); a++) {
            to[a] += random.nextDouble();
        }
        double[] end = scene.copies(new Item(0, to, new double[3], 1), true, at, 0)
                .get(0)
                .min();
        assertThat(view.lineOfSight(at[0], at[1], at[2], to[0], to[1], to[2], filter))
                .isEqualTo(strikes(new Ray().between(at[0], at[1], at[2], end[0], end[1], end[2]), 1)
                        .isEmpty());
    }

    private Map<Integer, Double> strikes(Ray ray, int laps) {
        double[] middle = {
            ray.x + ray.dirX * ray.length / 2, ray.y + ray.dirY * ray.length / 2, ray.z + ray.dirZ * ray.length / 2
        };
        Map<Integer, Double> struck = new TreeMap<>();
        for (Item item : passing) {
            scene.copies(item, centres, middle, laps).stream()
                    .mapToDouble(copy -> ray.cast(shape(copy)))
                    .filter(distance -> distance <= ray.length)
                    .forEach(distance -> struck.merge(item.id(), distance, Math::min));
        }
        return struck;
    }

    private void pairs(double distance) {
        List<List<Integer>> among = new ArrayList<>();
        List<List<Integer>> across = new ArrayList<>();
        for (Item one : passing) {
            Oracle shape = scene.copies(one, centres, one.centre(), 0).get(0);
            for (Item other : scene.items.values()) {
                if (one.id() < other.id() && passing.contains(other) && isNear(shape, one, other, centres, distance)) {
                    among.add(List.of(one.id(), other.id()));
                }
                if (one.id() != other.id() && isNear(shape, one, other, false, distance)) {
                    across.add(List.of(one.id(), other.id()));
                }
            }
        }
        view.pairsWithin(distance, filter, pairs);
        List<List<Integer>> whole = listed();
        assertThat(sorted(whole)).isEqualTo(among);
        List<List<Integer>> joined = new ArrayList<>();
        for (int part = 0; part < 3; part++) {
            view.pairsWithin(distance, filter, part, 3, pairs);
            joined.addAll(listed());
        }
        assertThat(joined).isEqualTo(whole);
        view.pairsWith(view, distance, filter, null, pairs);
        assertThat(sorted(listed())).isEqualTo(across);
    }

    private boolean isNear(Oracle shape, Item one, Item other, boolean centreOnly, double distance) {
        return scene.copies(other, centreOnly, one.centre(), 1).stream()
                .anyMatch(copy -> copy.isWithin(shape, distance));
    }

    private List<List<Integer>> listed() {
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> List.of(pairs.firstId(i), pairs.secondId(i)))
                .toList();
    }

    private static List<List<Integer>> sorted(List<List<Integer>> pairs) {
        return pairs.stream()
                .sorted(Comparator.<List<Integer>, Integer>comparing(pair -> pair.get(0))
                        .thenComparing(pair -> pair.get(1)))
                .toList();
    }
}
