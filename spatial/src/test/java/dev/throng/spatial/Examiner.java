package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Asks a view one random query of each kind, and holds the answers to a scan of the scene. */
final class Examiner {
    private static final double GRAZE = 1e-6;

    private final RandomScene scene;
    private final SpatialView view;
    private final IntToLongFunction keys;
    private final SplittableRandom random;
    private final Hits hits = new Hits();
    private final Pairs pairs = new Pairs();
    private final Region region = new Region();
    private final Filter filter = new Filter();
    /** The items that pass the filter, in order of id. */
    private final Map<Integer, Oracle> shapes = new TreeMap<>();

    Examiner(RandomScene scene, SpatialView view, IntToLongFunction keys) {
        this.scene = scene;
        this.view = view;
        this.keys = keys;
        random = scene.random;
    }

    void examine() {
        assertThat(view.size()).isEqualTo(scene.items.size());
        for (int i = 0; i < 2; i++) {
            pickFilter(i > 0);
            for (int repeat = 0; repeat < 3; repeat++) {
                checkBox();
                checkBall();
                checkRegion();
                checkNearest();
            }
            checkCast();
        }
        pickFilter(random.nextBoolean());
        checkPairs();
    }

    private void pickFilter(boolean narrow) {
        long mask = narrow && random.nextBoolean() ? scene.layers() | (1L << random.nextInt(40)) : Filter.ALL_LAYERS;
        Integer left = narrow ? scene.items.ceilingKey(random.nextInt(50)) : null;
        LongPredicate test = narrow && random.nextBoolean() ? key -> key % 3 != 0 : null;
        boolean centres = narrow && random.nextInt(3) == 0;
        filter.reset().layers(mask).where(test);
        if (left != null) {
            filter.except(keys.applyAsLong(left));
        }
        if (centres) {
            filter.centresOnly();
        }
        shapes.clear();
        scene.items.forEach((id, item) -> {
            if ((item.layers() & mask) != 0 && !id.equals(left) && (test == null || test.test(keys.applyAsLong(id)))) {
                shapes.put(id, Oracle.of(scene, item, centres));
            }
        });
    }

    private void checkBox() {
        double[] min = scene.position();
        double[] max = {min[0] + scene.length(), min[1] + scene.length(), scene.solid ? min[2] + scene.length() : 0};
        if (random.nextInt(8) == 0) {
            min[random.nextInt(2)] = Double.NEGATIVE_INFINITY;
            max[random.nextInt(2)] = random.nextBoolean() ? Float.MAX_VALUE : Double.POSITIVE_INFINITY;
        }
        if (scene.solid) {
            view.box(min[0], min[1], min[2], max[0], max[1], max[2], filter, hits);
            region.box(min[0], min[1], min[2], max[0], max[1], max[2]);
        } else {
            view.box(min[0], min[1], max[0], max[1], filter, hits);
            region.box(min[0], min[1], max[0], max[1]);
        }
        expect(shape -> shape.isWithin(new Oracle(min, max, 0), 0));
    }

    private void checkBall() {
        double[] at = scene.position();
        // Half the time an item lies on the very rim.
        double radius = random.nextBoolean() || shapes.isEmpty()
                ? scene.length()
                : shapes.values().stream()
                        .mapToDouble(shape -> shape.distance(at))
                        .sorted()
                        .limit(9)
                        .max()
                        .orElseThrow();
        if (scene.solid) {
            view.sphere(at[0], at[1], at[2], radius, filter, hits);
            region.sphere(at[0], at[1], at[2], radius);
        } else {
            view.circle(at[0], at[1], radius, filter, hits);
            region.circle(at[0], at[1], radius);
        }
        expect(shape -> shape.isWithin(Oracle.ball(at, radius), 0));
        for (int i = 0; i < Math.min(3, hits.size()); i++) {
            RandomScene.Item item = scene.items.get(hits.id(i));
            assertThat(new double[] {hits.x(i), hits.y(i), hits.z(i)}).containsExactly(item.centre(), within(0.0));
            assertThat(hits.halfSize(i, 1)).isEqualTo(item.half()[1]);
            assertThat(hits.layers(i)).isEqualTo(item.layers());
            assertThat(hits.distance(i)).isEqualTo(shapes.get(hits.id(i)).distance(at));
        }
    }

    /** {@link RegionTest} holds these shapes' own tests to sampling. Here they are applied to every item. */
    private void checkRegion() {
        RegionTest.randomize(region, random, scene.solid, scene.position(), 0.1 + scene.length());
        view.find(region, filter, hits);
        expect(s -> s.radius() > 0
                ? region.touchesSphere(s.min()[0], s.min()[1], s.min()[2], s.radius())
                : region.touchesBox(s.min()[0], s.min()[1], s.min()[2], s.max()[0], s.max()[1], s.max()[2]));
    }

    private void expect(Predicate<Oracle> touches) {
        int[] expected = shapes.keySet().stream()
                .filter(id -> touches.test(shapes.get(id)))
                .mapToInt(id -> id)
                .toArray();
        assertThat(Arrays.stream(ids()).sorted().toArray()).as("%s", region).isEqualTo(expected);
        assertThat(view.count(region, filter)).isEqualTo(expected.length);
        assertThat(view.any(region, filter)).isEqualTo(expected.length > 0);
    }

    private void checkNearest() {
        double[] at = scene.position();
        at[0] += random.nextInt(6) == 0 ? 1e5 : 0;
        int k = random.nextInt(4) == 0 ? random.nextInt(100) : 1 + random.nextInt(10);
        double limit = random.nextBoolean() ? Double.POSITIVE_INFINITY : scene.length();
        if (scene.solid) {
            view.nearest(at[0], at[1], at[2], k, limit, filter, hits);
        } else {
            view.nearest(at[0], at[1], k, limit, filter, hits);
        }
        int[] expected = shapes.entrySet().stream()
                .map(entry -> Map.entry(entry.getKey(), entry.getValue().distance(at)))
                .filter(entry -> entry.getValue() <= limit)
                .sorted(Map.Entry.comparingByValue())
                .limit(k)
                .mapToInt(Map.Entry::getKey)
                .toArray();
        assertThat(ids()).as("nearest").isEqualTo(expected);
        for (int i = 0; i < hits.size(); i++) {
            assertThat(hits.distance(i)).isEqualTo(shapes.get(hits.id(i)).distance(at));
        }
    }

    private void checkCast() {
        double[] at = scene.position();
        double[] to = scene.position();
        to[0] += 0.5;
        if (random.nextInt(4) == 0) {
            to[1] = at[1];
        }
        double[] d = {to[0] - at[0], to[1] - at[1], to[2] - at[2]};
        double length = Math.sqrt(d[0] * d[0] + d[1] * d[1] + d[2] * d[2]);
        double[] unit = {d[0] / length, d[1] / length, d[2] / length};
        double limit = random.nextInt(3) == 0 ? Double.POSITIVE_INFINITY : length;
        int kind = random.nextInt(3);
        double radius = kind == 1 ? scene.length() / 4 : 0;
        double[] half = new double[3];
        for (int a = 0; kind == 2 && a < scene.spec.dimensions(); a++) {
            half[a] = scene.length() / 4;
        }
        cast(kind, false, at, d, half, radius, limit);
        int[] first = ids();
        cast(kind, true, at, d, half, radius, limit);
        int[] all = ids();
        assertThat(first).isEqualTo(Arrays.copyOf(all, Math.min(1, all.length)));
        assertThat(all).doesNotHaveDuplicates();
        Set<Integer> missed = new HashSet<>(shapes.keySet());
        for (int i = 0; i < all.length; i++) {
            Oracle shape = shapes.get(all[i]);
            double t = hits.distance(i);
            assertThat(missed.remove(all[i]) && t <= limit).isTrue();
            assertThat(i == 0 || t > hits.distance(i - 1) || (t == hits.distance(i - 1) && all[i] > all[i - 1]))
                    .isTrue();
            assertThat(shape.clearance(at, unit, half, radius, t)).isLessThan(GRAZE);
            assertThat(shape.distance(new double[] {hits.pointX(i), hits.pointY(i), hits.pointZ(i)}))
                    .isLessThan(GRAZE);
            assertThat(t == 0 || shape.leastClearance(at, unit, half, radius, t) > -GRAZE)
                    .isTrue();
            assertThat(hits.normalX(i) * unit[0] + hits.normalY(i) * unit[1] + hits.normalZ(i) * unit[2])
                    .isLessThan(1e-3);
        }
        double reach = Math.min(limit, 1e7);
        missed.removeIf(id -> shapes.get(id).leastClearance(at, unit, half, radius, reach) > -GRAZE);
        assertThat(missed).as("struck but not reported").isEmpty();
        if (kind == 0 && limit == length && (all.length == 0 || hits.distance(0) < length - GRAZE)) {

            boolean clear = scene.solid
                    ? view.lineOfSight(at[0], at[1], at[2], to[0], to[1], to[2], filter)
                    : view.lineOfSight(at[0], at[1], to[0], to[1], filter);
            assertThat(clear).isEqualTo(all.length == 0);
        }
    }

    private void cast(int kind, boolean all, double[] p, double[] d, double[] h, double r, double limit) {
        switch (kind + (all ? 3 : 0) + (scene.solid ? 6 : 0)) {
            case 0 -> view.ray(p[0], p[1], d[0], d[1], limit, filter, hits);
            case 1 -> view.sweepCircle(p[0], p[1], r, d[0], d[1], limit, filter, hits);
            case 2 -> view.sweepBox(p[0], p[1], h[0], h[1], d[0], d[1], limit, filter, hits);
            case 3 -> view.rayAll(p[0], p[1], d[0], d[1], limit, filter, hits);
            case 4 -> view.sweepCircleAll(p[0], p[1], r, d[0], d[1], limit, filter, hits);
            case 5 -> view.sweepBoxAll(p[0], p[1], h[0], h[1], d[0], d[1], limit, filter, hits);
            case 6 -> view.ray(p[0], p[1], p[2], d[0], d[1], d[2], limit, filter, hits);
            case 7 -> view.sweepSphere(p[0], p[1], p[2], r, d[0], d[1], d[2], limit, filter, hits);
            case 8 -> view.sweepBox(p[0], p[1], p[2], h[0], h[1], h[2], d[0], d[1], d[2], limit, filter, hits);
            case 9 -> view.rayAll(p[0], p[1], p[2], d[0], d[1], d[2], limit, filter, hits);
            case 10 -> view.sweepSphereAll(p[0], p[1], p[2], r, d[0], d[1], d[2], limit, filter, hits);
            default -> view.sweepBoxAll(p[0], p[1], p[2], h[0], h[1], h[2], d[0], d[1], d[2], limit, filter, hits);
        }
    }

    private void checkPairs() {
        double distance = random.nextBoolean() ? 0 : scene.length() / 4;
        List<Integer> ids = new ArrayList<>(shapes.keySet());
        List<Oracle> all = new ArrayList<>(shapes.values());
        List<Long> expected = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            for (int j = i + 1; j < all.size(); j++) {
                if (all.get(i).isWithin(all.get(j), distance)) {
                    expected.add((long) ids.get(i) << 32 | ids.get(j));
                }
            }
        }
        view.pairsWithin(distance, filter, pairs);
        List<Long> whole = pairList();
        assertThat(whole.stream().sorted().toList()).as("pairs").isEqualTo(expected);
        List<Long> joined = new ArrayList<>();
        for (int part = 0, parts = 1 + random.nextInt(7); part < parts; part++) {
            view.pairsWithin(distance, filter, part, parts, pairs);
            joined.addAll(pairList());
        }
        assertThat(joined).as("parts").isEqualTo(whole);
        view.pairsWith(view, distance, filter, filter, pairs);
        assertThat(pairs.size()).isEqualTo(2 * expected.size());
        assertThat(pairList().stream()
                        .filter(pair -> pair >> 32 < pair.intValue())
                        .sorted()
                        .toList())
                .isEqualTo(expected);
    }

    private List<Long> pairList() {
        List<Long> list = new ArrayList<>();
        boolean keyed = true;
        for (int i = 0; i < pairs.size(); i++) {
            list.add((long) pairs.firstId(i) << 32 | pairs.secondId(i));
            keyed &= pairs.firstEntity(i) == keys.applyAsLong(pairs.firstId(i))
                    && pairs.secondEntity(i) == keys.applyAsLong(pairs.secondId(i));
        }
        assertThat(keyed).as("keys of pairs").isTrue();
        return list;
    }

    private int[] ids() {
        assertThat(IntStream.range(0, hits.size()).mapToLong(hits::entity).toArray())
                .isEqualTo(Arrays.stream(hits.toIdArray()).mapToLong(keys).toArray());
        return hits.toIdArray();
    }
}
