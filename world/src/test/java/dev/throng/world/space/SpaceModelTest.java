package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Precision;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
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
                }
                scene.compare();
                world.validate();
            }
            assertThat(scene.hitsSeen).isGreaterThan(300);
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
                    .space(spec.layers(LAYERS)
                            .members(QuerySpec.all().without(GHOST))
                            .staticWhen(WALL)
                            .keepingRowsInOrder())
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
            double[] at = {quarters(60) - 30, quarters(60) - 30, quarters(60) - 30};
            double radius = quarters(40);
            long mask = 1L + random.nextInt(3);
            boolean narrowed = random.nextInt(4) == 0;
            Space space = world.space()
                    .inRealm(realm)
                    .matching(narrowed ? QuerySpec.all().without(MARKED) : QuerySpec.all());
            Hits hits = new Hits();
            if (centre.size() == 2) {
                space.circle(at[0], at[1], radius, new Filter().layers(mask), hits);
            } else {
                space.sphere(at[0], at[1], at[2], radius, new Filter().layers(mask), hits);
            }
            long[] expected = Arrays.stream(
                            world.query(QuerySpec.all()).collect(new LongList()).toArray())
                    .filter(entity -> isMember(entity) && world.realms().of(entity) == realm)
                    .filter(entity -> !(narrowed && world.isEnabled(entity, MARKED)))
                    .filter(entity ->
                            (world.access(LAYERED).getLong(entity, LAYERS) & mask) != 0 && touches(entity, at, radius))
                    .sorted()
                    .toArray();
            assertThat(IntStream.range(0, hits.size())
                            .mapToLong(hits::entity)
                            .sorted()
                            .toArray())
                    .isEqualTo(expected);
            hitsSeen += hits.size();
        }

        boolean isMember(long entity) {
            return world.isEnabled(entity, place)
                    && world.isEnabled(entity, LAYERED)
                    && !world.isEnabled(entity, GHOST)
                    && (shape == ItemShape.POINT || world.isEnabled(entity, body));
        }

        boolean touches(long entity, double[] at, double radius) {
            double extent = shape == ItemShape.POINT ? 0 : world.access(body).getDouble(entity, size);
            double squared = 0;
            for (int axis = 0; axis < centre.size(); axis++) {
                double gap = Math.abs(world.access(place).getDouble(entity, centre.get(axis)) - at[axis]);
                gap = shape == ItemShape.BOX ? Math.max(0, gap - extent) : gap;
                squared += gap * gap;
            }
            double reach = shape == ItemShape.BOX ? radius : radius + extent;
            return squared <= reach * reach;
        }
    }
}
