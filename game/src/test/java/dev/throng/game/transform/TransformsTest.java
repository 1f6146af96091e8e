package dev.throng.game.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Wrapping;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.SpaceSpec;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.save.WorldState;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformsTest {
    @Component
    record Far(double x, double y) {}

    @Component
    record Driven() {}

    static final class Driver {
        @Each
        @With(Driven.class)
        void drive(Transform2D_.Ref at) {
            at.setX(at.x() + 1);
            at.setAngle(at.angle() + 3);
        }
    }

    private static final Prefab KNIGHT = Prefab.of(Transform2D.at(10, 0))
            .withChild("arm", Prefab.of(LocalTransform2D.at(2, 0)))
            .withChild("arm/sword", Prefab.of(LocalTransform2D.at(0, 3)));

    private static WorldBuilder flat() {
        return World.builder().with(Transforms.in2D()).systems(TransformsTest_Driver_.of(new Driver()));
    }

    private static long swordOf(World world, long knight) {
        return world.hierarchy().firstChild(world.hierarchy().firstChild(knight));
    }

    /** Random families in either number of dimensions, whose places are worked out again by matrices. */
    private static final class Forest {
        final boolean solid;
        final Random random;
        final List<Long> entities = new ArrayList<>();

        Forest(boolean solid, long seed) {
            this.solid = solid;
            random = new Random(seed);
        }

        private float any() {
            return random.nextFloat(-4, 4);
        }

        /** Scales are mirrored at random, and alike on all axes, as only then is there no shear. */
        private Record value(boolean local) {
            float size = random.nextFloat(0.8f, 1.2f);
            Supplier<Float> scale = () -> random.nextBoolean() ? size : -size;
            if (!solid) {
                return local
                        ? LocalTransform2D.at(any(), any()).turned(9 * any()).scaled(scale.get(), scale.get())
                        : Transform2D.at(any(), any()).turned(9 * any()).scaled(scale.get(), scale.get());
            }
            return local
                    ? new LocalTransform3D(
                            any(), any(), any(), any(), any(), any(), any(), scale.get(), scale.get(), scale.get())
                    : Transform3D.at(any(), any(), any())
                            .turned(any(), any(), any(), any())
                            .scaled(scale.get(), scale.get(), scale.get());
        }

        void change(World world) {
            entities.removeIf(entity -> !world.isAlive(entity));
            int place = random.nextInt(entities.size() + 1);
            if (place == entities.size() || random.nextInt(5) == 0) {
                entities.add(world.spawn(value(random.nextInt(5) > 0)));
                place = entities.size() - 1;
                world.setParent(entities.get(place), place == 0 ? Entity.NONE : entities.get(random.nextInt(place)));
                return;
            }
            long entity = entities.get(place);
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> world.set(entity, value(true));
                case 3, 4, 5 -> world.set(entity, value(false));
                case 6, 7 -> world.setParent(entity, place == 0 ? Entity.NONE : entities.get(random.nextInt(place)));
                case 8 -> world.setParent(entity, Entity.NONE);
                case 9, 10 -> {
                    world.remove(entity, solid ? LocalTransform3D_.TYPE : LocalTransform2D_.TYPE);
                    if (random.nextBoolean()) {
                        world.remove(entity, solid ? Transform3D_.TYPE : Transform2D_.TYPE);
                    }
                }
                default -> world.destroy(place > entities.size() / 2 ? entity : Entity.NONE);
            }
        }

        /** Returns where an entity should take a point. */
        double[] expected(World world, long entity, double[] point) {
            if (!world.has(entity, solid ? LocalTransform3D_.TYPE : LocalTransform2D_.TYPE)) {
                return stored(world, entity, point);
            }
            return expected(world, world.hierarchy().parent(entity), apply(world, entity, true, point));
        }

        double[] stored(World world, long entity, double[] point) {
            return world.has(entity, solid ? Transform3D_.TYPE : Transform2D_.TYPE)
                    ? apply(world, entity, false, point)
                    : point;
        }

        private double[] apply(World world, long entity, boolean local, double[] p) {
            var type = solid
                    ? (local ? LocalTransform3D_.TYPE : Transform3D_.TYPE)
                    : (local ? LocalTransform2D_.TYPE : Transform2D_.TYPE);
            double[] t = type.fields().stream()
                    .mapToDouble(field -> world.access(type).getDouble(entity, field))
                    .toArray();
            if (!solid) {
                double x = p[0] * t[3];
                double y = p[1] * t[4];
                return new double[] {
                    t[0] + x * Math.cos(t[2]) - y * Math.sin(t[2]), t[1] + x * Math.sin(t[2]) + y * Math.cos(t[2]), 0
                };
            }
            double x = t[3];
            double y = t[4];
            double z = t[5];
            double w = t[6];
            double s = 2 / (x * x + y * y + z * z + w * w);
            double[][] rotation = {
                {1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)},
                {s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)},
                {s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)}
            };
            double[] moved = {t[0], t[1], t[2]};
            for (int i = 0; i < 9; i++) {
                moved[i / 3] += rotation[i / 3][i % 3] * t[7 + i % 3] * p[i % 3];
            }
            return moved;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyEntityIsWhereMatricesPutItAndAReopenedWorldAgrees(boolean solid) {
        Supplier<WorldBuilder> builder = () -> World.builder().with(solid ? Transforms.in3D() : Transforms.in2D());
        double[] point = {1, 2, solid ? 3 : 0};
        for (long seed = 0; seed < 2; seed++) {
            Forest forest = new Forest(solid, seed);
            World world = builder.get().checked(true).build();
            for (int tick = 0; tick < 40; tick++) {
                for (int i = 0; i < 6; i++) {
                    forest.change(world);
                }
                World reopened =
                        builder.get().workers(1).startFrom(WorldState.of(world)).build();
                world.tick(1);
                reopened.tick(1);

                assertThat(reopened.hash()).isEqualTo(world.hash());
                for (long entity : forest.entities) {
                    if (world.isAlive(entity)) {
                        assertThat(forest.stored(world, entity, point))
                                .as("seed %d, tick %d", seed, tick)
                                .containsExactly(forest.expected(world, entity, point), within(2e-3));
                    }
                }
            }
        }
    }

    @Test
    void aSpaceFindsAChildWhereItsParentTookIt() {
        World world = flat().space(SpaceSpec.at(Transform2D_.X, Transform2D_.Y)).build();
        long knight = world.spawn(
                KNIGHT.with(Transform2D.at(10, 0).turned((float) Math.PI / 2).scaled(2, 5)));
        world.tick(1);

        Hits hits = new Hits();
        world.space().circle(-5, 4, 0.001, hits);
        assertThat(hits.size()).isOne();
        assertThat(hits.entity(0)).isEqualTo(swordOf(world, knight));
    }

    @Test
    void aPositionOfTheProgramsOwnKeepsItsPrecision() {
        World world = World.builder()
                .with(Transforms.in2D().position(TransformsTest_Far_.X, TransformsTest_Far_.Y))
                .build();
        long ship = world.spawn(
                Prefab.of(new Far(1e12, 0)).withChild("mast", Prefab.of(new Far(0, 0), LocalTransform2D.at(0.25f, 1))));
        long mast = world.hierarchy().firstChild(ship);
        world.tick(1);
        assertThat(world.get(mast, TransformsTest_Far_.TYPE)).isEqualTo(new Far(1e12 + 0.25, 1));

        world.set(ship, new Far(1e12 + 1, 0));
        world.tick(1);
        world.set(mast, new Far(0, 0));
        world.tick(1);
        assertThat(world.get(mast, TransformsTest_Far_.TYPE)).isEqualTo(new Far(1e12 + 1.25, 1));

        world.remove(ship, TransformsTest_Far_.TYPE);
        world.tick(1);
        assertThat(world.get(mast, TransformsTest_Far_.TYPE)).isEqualTo(new Far(0.25, 1));
        assertThatThrownBy(() -> Transforms.in3D().position(TransformsTest_Far_.X, TransformsTest_Far_.Y))
                .hasMessageContaining("needs 3 float or double fields");
    }

    @Test
    void aChildGlidesWithItsParentAndJumpsWhenThatDoes() {
        World world = flat().build();
        long knight = world.spawn(KNIGHT.with(new Driven()));
        long sword = swordOf(world, knight);
        Transform2D_.Access at = Transform2D_.in(world);

        world.tick(1);
        assertThat(at.previousX(sword)).isEqualTo(12);
        float x = at.x(sword);
        world.tick(1);
        assertThat(at.previousX(sword)).isEqualTo(x).isNotEqualTo(at.x(sword));

        world.set(knight, Transform2D.at(500, 0));
        world.tick(1);
        assertThat(at.previousX(sword)).isEqualTo(502);
    }

    @Test
    void inAWrappingWorldAChildStaysInsideAndGlidesTheShortWay() {
        World world = World.builder()
                .with(Transforms.in2D().wrapping(new Wrapping(100, 50)))
                .systems(TransformsTest_Driver_.of(new Driver()))
                .build();
        long knight = world.spawn(Prefab.of(Transform2D.at(98.5f, 1), new Driven())
                .withChild("hat", Prefab.of(LocalTransform2D.identity())));
        long hat = world.hierarchy().firstChild(knight);
        world.tick(1);
        world.tick(1);

        assertThat(Transform2D_.in(world).x(hat)).isEqualTo(0.5f);
        assertThat(Transform2D_.in(world).previousX(hat)).isEqualTo(-0.5f);
    }

    @Test
    void aTickMakesNoGarbage() {
        World world = flat().workers(1).build();
        world.spawn(KNIGHT.with(new Driven()));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 20; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            world.tick(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void aFamilyThatStandsStillIsNotVisited() {
        World world = flat().build();
        world.spawn(KNIGHT.with(new Driven()));
        long sword = swordOf(world, world.spawn(KNIGHT));
        world.tick(1);
        world.tick(1);

        // A change to a disabled component waits, but any visit would show it.
        world.setEnabled(sword, LocalTransform2D_.TYPE, false);
        world.set(sword, LocalTransform2D.at(0, 7));
        world.tick(1);
        assertThat(world.get(sword, Transform2D_.TYPE).y()).isEqualTo(3);

        world.setEnabled(sword, LocalTransform2D_.TYPE, true);
        world.tick(1);
        assertThat(world.get(sword, Transform2D_.TYPE).y()).isEqualTo(7);
    }

    @Test
    void aLongChainIsPlacedWithoutRecursion() {
        World world = flat().build();
        long last = world.spawn(Transform2D.at(0, 0));
        for (int i = 0; i < 10_000; i++) {
            long next = world.spawn(LocalTransform2D.at(1, 0));
            world.setParent(next, last);
            last = next;
        }
        world.tick(1);
        assertThat(world.get(last, Transform2D_.TYPE).x()).isEqualTo(10_000);
    }

    @Test
    void sinesAndCosinesAreThoseOfTheJdk() {
        Random random = new Random(1);
        SineCosine turn = new SineCosine();
        for (int i = 0; i < 10_000; i++) {
            double angle = random.nextDouble(-1, 1) * Math.pow(10, i % 7);
            turn.set(angle);
            assertThat(turn.sine).isCloseTo(StrictMath.sin(angle), within(2e-15));
            assertThat(turn.cosine).isCloseTo(StrictMath.cos(angle), within(2e-15));
        }
    }
}
