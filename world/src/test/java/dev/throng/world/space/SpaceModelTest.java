package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.Precision;
import dev.throng.spatial.Region;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FrozenSpace;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.Results;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds a world's space to a scan of the world's own components, through every way of changing them. */
class SpaceModelTest {
    private static final Field<long[]> LAYERS = Field.ofLong("layers");
    private static final ComponentType<Map<String, Object>> LAYERED =
            ComponentType.builder("Layered").fields(LAYERS).build();
    private static final ComponentType<?> WALL = ComponentType.builder("Wall").build();
    private static final ComponentType<?> GHOST = ComponentType.builder("Ghost").build();
    private static final ComponentType<?> MARKED =
            ComponentType.builder("Marked").build();

    static Stream<Arguments> kinds() {
        List<Arguments> kinds = new ArrayList<>();
        for (ItemShape shape : ItemShape.values()) {
            for (int dimensions = 2; dimensions <= 3; dimensions++) {
                for (Precision precision : Precision.values()) {
                    Storage storage = List.of(Storage.TABLE, Storage.DENSE, Storage.TABLE, Storage.SPARSE)
                            .get(kinds.size() * 7 / 3 % 4);
                    kinds.add(Arguments.of(shape, dimensions, precision, storage));
                }
            }
        }
        return kinds.stream();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void queriesFindWhatAScanFinds(ItemShape shape, int dimensions, Precision precision, Storage storage) {
        Scene scene = new Scene(shape, dimensions, precision, storage);
        try (World world = scene.world) {
            for (int round = 0; round < 120; round++) {
                for (int i = scene.random.nextInt(round % 10 == 0 ? 200 : 12); i >= 0; i--) {
                    scene.change();
                }
                if (round % 3 == 0) {
                    world.tick(1);
                    scene.compareFrozen();
                }
                scene.compare();
                world.validate();
            }
            assertThat(scene.hitsSeen).isGreaterThan(300);
            assertThat(scene.pairsSeen).isPositive();
        }
    }

    private static final class Scene {
        final SplittableRandom random = new SplittableRandom(42);
        final List<Field<?>> centre = new ArrayList<>();
        final Field<?> size;
        final ComponentType<?> place;
        final ComponentType<?> body;
        final ItemShape shape;
        final World world;
        Snapshot snapshot;
        int hitsSeen;
        int pairsSeen;

        Scene(ItemShape shape, int dimensions, Precision precision, Storage storage) {
            this.shape = shape;
            Function<String, Field<?>> field = precision == Precision.DOUBLE ? Field::ofDouble : Field::ofFloat;
            List.of("x", "y", "z").subList(0, dimensions).forEach(name -> centre.add(field.apply(name)));
            size = field.apply("size");
            place = ComponentType.builder("Place")
                    .fields(centre.toArray(new Field<?>[0]))
                    .build();
            body = ComponentType.builder("Body").fields(size).build();
            SpaceSpec spec = dimensions == 2
                    ? SpaceSpec.at(centre.get(0), centre.get(1))
                    : SpaceSpec.at(centre.get(0), centre.get(1), centre.get(2));
            spec = shape == ItemShape.POINT ? spec : shape == ItemShape.BOX ? spec.halfSize(size) : spec.radius(size);
            world = World.builder()
                    .storage(place, storage)
                    .storage(body, shape == ItemShape.BOX ? Storage.TABLE : storage)
                    .space(spec.layers(LAYERS)
                            .members(QuerySpec.all().without(GHOST))
                            .staticWhen(WALL)
                            .keepingRowsInOrder()
                            .published())
                    .systems(SystemSpec.each("drift", setup -> {
                                Binding places = setup.write(place);
                                return (from, to) -> {
                                    for (int row = from; row < to; row++) {
                                        nudge(places.columns()[0], places.row(row));
                                    }
                                };
                            })
                            .matching(QuerySpec.all().without(WALL))
                            .parallel())
                    .build();
            world.realms().create();
            snapshot = world.snapshot();
        }

        static void nudge(Object column, int row) {
            if (column instanceof float[] floats) {
                floats[row] += 0.25f;
            } else {
                ((double[]) column)[row] += 0.25;
            }
        }

        /** Quarters are exact in a float, so that touching is tested too. */
        double quarters(int most) {
            return random.nextInt(4 * most) / 4.0;
        }

        void change() {
            LongList all = world.query(QuerySpec.all()).collect(new LongList());
            int choice = random.nextInt(all.size() < 20 ? 1 : 100);
            if (choice < 35) {
                long entity = world.spawnIn(
                        random.nextInt(8) / 7,
                        Prefab.of().with(place).with(body).with(LAYERED));
                scatter(entity);
                return;
            }
            long entity = all.get(random.nextInt(all.size()));
            ComponentType<?> type = List.of(place, body, LAYERED, WALL, WALL, GHOST, MARKED, MARKED)
                    .get(random.nextInt(8));
            if (choice < 55) {
                scatter(entity);
            } else if (choice < 65) {
                world.destroy(entity);
            } else if (choice < 80) {
                world.apply(commands -> commands.add(entity, type));
            } else if (choice < 86) {
                world.remove(entity, type);
            } else if (choice < 92) {
                world.apply(commands -> commands.setEnabled(entity, type, random.nextBoolean()));
            } else if (choice < 95) {
                world.realms().move(entity, random.nextInt(2));
            } else if (choice < 97) {
                world.query(QuerySpec.all().with(place, MARKED))
                        .forEachCluster(cluster -> nudge(
                                cluster.write(centre.get(1)),
                                cluster.offset(place) + Long.numberOfTrailingZeros(cluster.matched())));
            } else if (choice < 99) {
                snapshot = world.snapshot(snapshot);
            } else {
                world.restore(snapshot);
            }
        }

        void scatter(long entity) {
            if (world.has(entity, place)) {
                centre.forEach(axis -> world.access(place).setDouble(entity, axis, quarters(60) - 30));
            }
            if (world.has(entity, body)) {
                world.access(body).setDouble(entity, size, quarters(4));
            }
            world.set(entity, LAYERED, Map.of("layers", 1 + random.nextInt(3)));
        }

        void compare() {
            int realm = random.nextInt(4) / 3;
            long mask = 1L + random.nextInt(3);
            boolean narrowed = random.nextInt(4) == 0;
            Space space = world.space()
                    .inRealm(realm)
                    .matching(narrowed ? QuerySpec.all().without(MARKED) : QuerySpec.all());
            List<Item> items = Results.matches(world.query(QuerySpec.all().inRealm(realm))).stream()
                    .filter(entity -> isMember(entity) && !(narrowed && world.isEnabled(entity, MARKED)))
                    .filter(entity ->
                            ((world.has(entity, LAYERED) ? world.access(LAYERED).getLong(entity, LAYERS) : 1) & mask)
                                    != 0)
                    .map(this::item)
                    .toList();
            double[] at = centre.stream().mapToDouble(axis -> quarters(60) - 30).toArray();
            Filter filter = new Filter().layers(mask);

            compareRanges(space, filter, items, at);
            compareNearest(space, filter, items, at);
            if (random.nextInt(6) == 0) {
                comparePairs(
                        space,
                        filter,
                        items,
                        world.space().inRealm(realm).matching(QuerySpec.all().with(MARKED)));
            }
        }

        void compareFrozen() {
            try (FrozenSpace frozen = world.space().acquire()) {
                Region region = centre.size() == 2 ? new Region().circle(0, 0, 25) : new Region().sphere(0, 0, 0, 25);
                for (int realm = 0; realm < 2; realm++) {
                    Hits then = new Hits();
                    Hits now = new Hits();
                    frozen.inRealm(realm).find(region, then);
                    world.space().inRealm(realm).find(region, now);
                    assertThat(Results.entities(then)).isEqualTo(Results.entities(now));
                }
            }
        }

        void compareRanges(Space space, Filter filter, List<Item> items, double[] at) {
            double reach = quarters(40);
            Hits round = new Hits();
            Hits square = new Hits();
            if (at.length == 2) {
                space.circle(at[0], at[1], reach, filter, round);
                space.box(at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach, filter, square);
            } else {
                space.sphere(at[0], at[1], at[2], reach, filter, round);
                space.box(
                        at[0] - reach,
                        at[1] - reach,
                        at[2] - reach,
                        at[0] + reach,
                        at[1] + reach,
                        at[2] + reach,
                        filter,
                        square);
            }
            assertThat(Results.entities(round).stream().sorted().toList())
                    .isEqualTo(touching(items, new Item(0, at, 0, reach)));
            assertThat(Results.entities(square).stream().sorted().toList())
                    .isEqualTo(touching(items, new Item(0, at, reach, 0)));
            hitsSeen += round.size();
        }

        static List<Long> touching(List<Item> items, Item query) {
            return items.stream()
                    .filter(item -> item.gap(query) == 0)
                    .map(Item::entity)
                    .sorted()
                    .toList();
        }

        void compareNearest(Space space, Filter filter, List<Item> items, double[] at) {
            Item point = new Item(0, at, 0, 0);
            Hits hits = new Hits();
            if (at.length == 2) {
                space.nearest(at[0], at[1], 5, 15, filter, hits);
            } else {
                space.nearest(at[0], at[1], at[2], 5, 15, filter, hits);
            }
            assertThat(Results.entities(hits))
                    .isEqualTo(items.stream()
                            .filter(item -> item.gap(point) <= 15)
                            .sorted(Comparator.comparingDouble(point::gap)
                                    .thenComparing(item -> Handles.index(item.entity)))
                            .limit(5)
                            .map(Item::entity)
                            .toList());
        }

        void comparePairs(Space space, Filter filter, List<Item> items, Space marked) {
            List<List<Long>> within = new ArrayList<>();
            List<List<Long>> between = new ArrayList<>();
            for (Item first : items) {
                for (Item second : items) {
                    if (first.entity != second.entity && first.gap(second) <= 3) {
                        List<Long> pair = List.of(first.entity, second.entity);
                        if (first.entity < second.entity
                                && !(world.isEnabled(first.entity, WALL) && world.isEnabled(second.entity, WALL))) {
                            within.add(pair);
                        }
                        if (!world.isEnabled(first.entity, MARKED) && world.isEnabled(second.entity, MARKED)) {
                            between.add(pair);
                        }
                    }
                }
            }
            Pairs pairs = new Pairs();
            space.withoutStaticPairs().pairsWithin(3, filter, pairs);
            assertThat(list(pairs).map(pair -> pair.stream().sorted().toList()).collect(Collectors.toSet()))
                    .hasSize(pairs.size())
                    .isEqualTo(Set.copyOf(within));
            space.matching(QuerySpec.all().without(MARKED))
                    .pairsWith(
                            marked,
                            3,
                            filter,
                            new Filter()
                                    .set(filter)
                                    .where(entity -> items.stream().anyMatch(item -> item.entity == entity)),
                            pairs);
            assertThat(list(pairs).collect(Collectors.toSet()))
                    .hasSize(pairs.size())
                    .isEqualTo(Set.copyOf(between));
            pairsSeen += Math.min(within.size(), between.size());
        }

        static Stream<List<Long>> list(Pairs pairs) {
            return IntStream.range(0, pairs.size()).mapToObj(i -> List.of(pairs.firstEntity(i), pairs.secondEntity(i)));
        }

        boolean isMember(long entity) {
            return world.isEnabled(entity, place)
                    && world.isEnabled(entity, LAYERED) == world.has(entity, LAYERED)
                    && !world.isEnabled(entity, GHOST)
                    && (shape == ItemShape.POINT || world.isEnabled(entity, body) == world.has(entity, body));
        }

        Item item(long entity) {
            double extent = shape == ItemShape.POINT || !world.has(entity, body)
                    ? 0
                    : world.access(body).getDouble(entity, size);
            double[] at = centre.stream()
                    .mapToDouble(axis -> world.access(place).getDouble(entity, axis))
                    .toArray();
            return new Item(entity, at, shape == ItemShape.BOX ? extent : 0, shape == ItemShape.BOX ? 0 : extent);
        }
    }

    /** A cube with rounded corners, which can stand for a point, a box or a sphere. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Item(long entity, double[] at, double half, double radius) {
        double gap(Item other) {
            double squared = 0;
            for (int axis = 0; axis < at.length; axis++) {
                double apart = Math.max(0, Math.abs(at[axis] - other.at[axis]) - half - other.half);
                squared += apart * apart;
            }
            return Math.max(0, Math.sqrt(squared) - radius - other.radius);
        }
    }
}
