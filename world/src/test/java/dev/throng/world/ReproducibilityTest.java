package dev.throng.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.spatial.Hits;
import dev.throng.spatial.Kernel;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.Structure;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Crowd;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Velocity_;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One game, one hash for each tick: whatever runs it, and whoever looks. */
class ReproducibilityTest {
    private static final int TICKS = 40;
    private static final List<Long> PLAIN = hashes(Crowd.builder().workers(1).kernel(Kernel.SCALAR), world -> {});

    /** Between ticks, a few entities are moved from outside before the visitor has its turn. */
    private static List<Long> hashes(WorldBuilder builder, Consumer<World> visitor) {
        try (World world = builder.build()) {
            return LongStream.range(0, TICKS)
                    .mapToObj(tick -> step(world, visitor))
                    .toList();
        }
    }

    private static long step(World world, Consumer<World> visitor) {
        Position_.Access positions = Position_.in(world);
        long walker = world.query(QuerySpec.all().with(Velocity_.TYPE)).first();
        float x = positions.x(walker);
        positions.setX(walker, 1e6f);
        long visiting = world.spawn(new Position(-1e6f, 0), new Frozen());
        visitor.accept(world);
        world.destroy(visiting);
        positions.setX(walker, world.time().tick() % 2 == 0 ? x : x / 2);
        world.tick(1);
        return world.hash();
    }

    @Test
    void theGameKeepsChangingAndFollowsItsSeed() {
        try (World world = Crowd.builder().seed(8).build()) {
            List<Long> first = Results.matches(world.query(QuerySpec.all().with(Health_.TYPE)));

            assertThat(LongStream.range(0, TICKS).map(tick -> step(world, same -> {})))
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(PLAIN);
            assertThat(first.stream().filter(entity -> !world.isAlive(entity))).hasSizeGreaterThan(Crowd.WALKERS / 10);
            world.validate();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void workersChangeNothing(int workers) {
        assertThat(hashes(Crowd.builder().workers(workers), world -> {})).isEqualTo(PLAIN);
    }

    @Test
    void checkingAndBoundingChangeNothing() {
        assertThat(hashes(Crowd.builder().checked(true), world -> {})).isEqualTo(PLAIN);
        assertThat(hashes(Crowd.builder().capacity(2 * Crowd.WALKERS), world -> {}))
                .isEqualTo(PLAIN);
    }

    @Test
    void lookingChangesNothing() {
        assertThat(hashes(Crowd.builder(), ReproducibilityTest::look)).isEqualTo(PLAIN);
    }

    private static void look(World world) {
        world.space().diagnostics().watch(4);
        world.space().inRealm(1).matching(QuerySpec.all().with(Burning_.TYPE)).circle(0, 0, 200, new Hits());
        world.space().pairsWithin(1, new Pairs());
        world.space().diagnostics().advice();
        try (FrozenSpace frozen = world.space().acquire()) {
            frozen.nearest(5, 5, 1, Double.POSITIVE_INFINITY, new Hits());
        }
        world.draw("render", 0.5f);
        world.index(Purse_.GOLD).first(0);
        world.memoryReport();
        world.snapshot();
        if (world.time().tick() % 5 == 0) {
            world.validate();
            world.trim();
        }
    }

    @Test
    void aDetourThatIsUndoneChangesNothing() {
        assertThat(hashes(Crowd.builder(), world -> {
                    if (world.time().tick() % 3 == 0) {
                        Snapshot now = world.snapshot();
                        world.query(QuerySpec.all().without(Purse_.TYPE)).destroyAll();
                        world.tick(1);
                        world.restore(now);
                    }
                }))
                .isEqualTo(PLAIN);
    }

    /** The copy builds its indexes afresh, where the original has patched its own. */
    @ParameterizedTest
    @EnumSource(value = Structure.class, names = "SCAN", mode = EnumSource.Mode.EXCLUDE)
    void aCopyInAnotherWorldGoesOnAsTheOriginalWould(Structure structure) {
        try (World original = Crowd.builder(structure).build();
                World copy = Crowd.builder(structure).workers(3).build()) {
            IntStream.range(0, 5).forEach(tick -> step(original, world -> {}));

            original.copyInto(copy);

            for (int tick = 0; tick < 6; tick++) {
                assertThat(step(copy, world -> world.space().size())).isEqualTo(step(original, world -> {}));
            }
        }
    }

    /** Only a new JVM can load the Vector API, which would make the other tests' ticks allocate until it is compiled. */
    @Test
    void theVectorKernelChangesNothing() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21, "the vector kernel needs JDK 21");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OnVectors.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(PLAIN.toString());
        assertThat(child.waitFor()).isZero();
    }

    static final class OnVectors {
        private OnVectors() {}

        public static void main(String[] args) {
            System.out.println(hashes(Crowd.builder().kernel(Kernel.VECTOR), world -> {}));
        }
    }
}
