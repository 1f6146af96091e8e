package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.Structure;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.InSpace;
import dev.throng.world.Once;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceDiagnostics;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.TickFailedException;
import dev.throng.world.With;
import dev.throng.world.Without;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpacesTest {
    enum Side {
        RED,
        BLUE
    }

    @Component
    record Hull(float halfX, float halfY, Set<Side> sides) {}

    @Component
    record Star(double x, double y, double z) {}

    private static World world(SpaceSpec spec, SystemSpec... systems) {
        return World.builder().space(spec).systems(systems).build();
    }

    static final class Senses {
        final List<List<Long>> seen = new ArrayList<>();

        @Once
        void look(Space all, @InSpace("hulls") Space hulls, @With(Health.class) @Without(Burning.class) Space healthy) {
            Stream.of(all, hulls, healthy).forEach(space -> seen.add(Scatter.circle(space, 0, 0, 5)));
        }
    }

    @Test
    void eachSpaceHasItsOwnMembersExtentsAndLayers() {
        Senses senses = new Senses();
        World world = World.builder()
                .space(Scatter.POINTS)
                .space(Scatter.POINTS
                        .named("hulls")
                        .halfSize(SpacesTest_Hull_.HALF_X, SpacesTest_Hull_.HALF_Y)
                        .layers(SpacesTest_Hull_.SIDES))
                .systems(SpacesTest_Senses_.of(senses))
                .build();
        long healthy = world.spawn(new Position(1, 0), new Health(1));
        long burning = world.spawn(new Position(2, 0), new Health(1), new Burning(1));
        long wide = world.spawn(new Position(100, 0), new Hull(95, 1, Set.of(Side.BLUE)));
        world.spawn(new Position(100, 0), new Hull(1, 95, Set.of(Side.RED)));

        world.tick(1);

        assertThat(senses.seen)
                .map(Set::copyOf)
                .containsExactly(Set.of(healthy, burning), Set.of(wide), Set.of(healthy));
        assertThat(world.space("hulls").countInCircle(100, 0, 1, new Filter().layers(0b10)))
                .isOne();
        assertThat(world.space("hulls").countInCircle(0, 0, 5, new Filter().centresOnly()))
                .isZero();
    }

    @Test
    void doublesTellMillimetresApartFarFromTheOrigin() {
        World world = world(SpaceSpec.at(SpacesTest_Star_.X, SpacesTest_Star_.Y, SpacesTest_Star_.Z));
        List<Long> stars = IntStream.range(0, 500)
                .mapToObj(i -> world.spawn(new Star(1e9 + i * 1e-3, -1e9, 1e9)))
                .toList();
        Hits hits = new Hits();

        for (int i = 0; i < stars.size(); i++) {
            world.space().sphere(1e9 + i * 1e-3, -1e9, 1e9, 4e-4, hits);
            assertThat(Results.entities(hits)).containsExactly(stars.get(i));
        }
    }

    @ParameterizedTest
    @EnumSource(Structure.class)
    void anExpertCanPickAnyStructure(Structure structure) {
        World world = world(Scatter.POINTS.tuned(spec -> spec.structure(structure)));
        List<Long> entities = Scatter.spawn(world, 0, 600, 200);

        for (int tick = 0; tick < 10; tick++) {
            Position_.in(world).set(entities.get(tick), 90 + tick, 100);
            world.destroy(entities.get(100 + tick));
            world.tick(1);
            assertThat(Scatter.circle(world.space(), 100, 100, 40))
                    .containsExactlyInAnyOrderElementsOf(Scatter.scan(world, 0, 100, 100, 40));
        }
        assertThat(world.space().diagnostics().moving().structure())
                .matches(used -> used == structure || structure == Structure.AUTO);
    }

    static final class Jumpers {
        final List<Integer> atOrigin = new ArrayList<>();

        @Each
        void jump(Position_.Ref position, Space space) {
            position.setX(50);
            atOrigin.add(space.countInCircle(0, 0, 1));
        }

        @Once
        void land(Space space) {
            atOrigin.add(space.countInCircle(0, 0, 1));
        }
    }

    @Test
    void aSystemSeesTheSpaceAsItWasAtItsStartAndTheNextSeesItsMoves() {
        Jumpers jumpers = new Jumpers();
        World world = World.builder()
                .space(Scatter.POINTS)
                .systems(SpacesTest_Jumpers_.of(jumpers))
                .build();
        Scatter.spawn(world, 0, 3, 1);

        world.tick(1);

        assertThat(jumpers.atOrigin).containsExactly(3, 3, 3, 0);
    }

    @Test
    void staticAndMovingMembersAnswerAsOne() {
        World world = world(Scatter.POINTS.radius(1).staticWhen(Frozen_.TYPE));
        long walker = world.spawn(new Position(6.5f, 0));
        long near = world.spawn(new Position(5, 0), new Frozen());
        long far = world.spawn(new Position(8, 0), new Frozen());
        world.spawn(new Position(8, 2), new Frozen());
        Hits hits = new Hits();

        world.space().rayAll(0, 0, 1, 0, 20, hits);
        assertThat(Results.entities(hits)).containsExactly(near, walker, far);
        world.space().nearest(9, 0, 2, 20, hits);
        assertThat(hits.entity(0)).isEqualTo(far);
        assertThat(world.space().pairs(new Pairs())).isEqualTo(3);
        assertThat(world.space().withoutStaticPairs().pairs(new Pairs())).isEqualTo(2);
    }

    static final class Few {
        @Each(parallel = true)
        void move(Position_.Ref position, Health_.View health) {
            position.setX(position.x() + health.points() / 64f);
        }
    }

    @Test
    void upkeepFollowsThoseThatMoved() {
        World world = World.builder()
                .space(Scatter.POINTS.staticWhen(Frozen_.TYPE))
                .systems(SpacesTest_Few_.of(new Few()))
                .build();
        Scatter.spawn(world, 0, 10_000, 1000, new Frozen());
        Scatter.spawn(world, 0, 10_000, 1000, new Health(0));
        Scatter.spawn(world, 0, 10, 1000, new Health(1));
        world.tick(1);
        SpaceDiagnostics diagnostics = world.space().diagnostics();
        diagnostics.resetCounters();

        IntStream.range(0, 20).forEach(tick -> world.tick(1));

        assertThat(diagnostics.statics().counters().updates()).isZero();
        assertThat(diagnostics.counters())
                .extracting(Diagnostics.Counters::rebuilds, Diagnostics.Counters::patchedItems)
                .containsExactly(0L, 200L);
    }

    static final class Breakers {
        @Each
        void innocent(Position_.Ref position, Velocity_.View velocity) {}

        @Each
        void divide(Position_.Ref position, Health_.View health) {
            position.setY(1f / health.points());
        }

        @Each
        @With(Burning.class)
        void command(long entity, Commands commands) {
            Position_.set(commands, entity, Float.NaN, 0);
        }
    }

    @EachStorage
    void aPositionThatIsNotFiniteIsRefusedWithItsEntityAndWriter(Storage storage) {
        World world = World.builder()
                .storage(Position_.TYPE, storage)
                .space(Scatter.POINTS)
                .systems(SpacesTest_Breakers_.of(new Breakers()))
                .build();
        Scatter.spawn(world, 0, 100, 50, new Health(1));
        long broken = world.spawn(new Position(0, 0), new Health(0));
        Scatter.spawn(world, 0, 100, 50, new Health(1));

        assertThatThrownBy(() -> world.tick(1))
                .isInstanceOf(TickFailedException.class)
                .hasMessageContainingAll("entity 100v1", "Infinity", "written by Breakers.divide.");

        world.acceptPartialTick();
        world.remove(broken, Health_.TYPE);
        world.set(broken, new Position(1, 1));
        world.tick(1);
        assertThat(Scatter.circle(world.space(), 0, 0, 99)).hasSize(201);
        world.validate();
    }

    @Test
    void aCommandIsDroppedAndAWriterAmongSeveralIsNamedInCheckedMode() {
        WorldBuilder builder = World.builder().space(Scatter.POINTS).systems(SpacesTest_Breakers_.of(new Breakers()));
        List<RuntimeException> refusals = new ArrayList<>();
        World commanded = builder.onRefusal(refusals::add).build();
        commanded.spawn(new Position(0, 0), new Burning(1));
        World several = builder.build();
        several.spawn(new Position(0, 0), new Health(0), new Velocity(0, 0));
        World checked = builder.checked(true).build();
        several.copyInto(checked);

        commanded.tick(1);
        assertThat(refusals).singleElement().asString().contains("0v1", "NaN", "Breakers.command");
        assertThatThrownBy(() -> several.tick(1))
                .hasMessageContainingAll("Breakers.innocent or Breakers.divide", "checked(true)");
        assertThatThrownBy(() -> checked.tick(1)).hasMessageContaining("written by Breakers.divide.");
    }

    @Test
    void aBadValueWithNoGoodOneBeforeItStopsQueriesAndTicksUntilItIsMended() {
        World world = world(Scatter.POINTS.radius(SpacesTest_Hull_.HALF_X).staticWhen(Frozen_.TYPE));
        Scatter.spawn(world, 0, 100, 50, new Hull(1, 1, Set.of()));
        world.spawnMany(Prefab.of(new Position(0, 0), new Hull(-1, 0, Set.of()), new Frozen()), 1, cluster -> {});
        long negative = world.query(QuerySpec.all().with(Frozen_.TYPE)).single();

        assertThatThrownBy(() -> world.space().size())
                .hasMessageContainingAll("entity 100v1", "-1", "outside any system");
        assertThatThrownBy(() -> world.tick(1))
                .isNotInstanceOf(TickFailedException.class)
                .hasMessageContaining("entity 100v1");

        world.destroy(negative);
        world.tick(1);
        assertThat(world.time().tick()).isOne();
        assertThat(world.space().size()).isEqualTo(100);
        world.validate();
    }

    @Test
    void anEntityWithoutASizeIsAPointInTheFirstSpaceUnlessAnotherHasIt() {
        World world = World.builder()
                .space(Scatter.POINTS.radius(Burning_.SECONDS_LEFT))
                .space(Scatter.POINTS.named("hulls").halfSize(SpacesTest_Hull_.HALF_X))
                .build();
        long round = world.spawn(new Position(3, 0), new Burning(2));
        long square = world.spawn(new Position(0, 0), new Hull(1, 1, Set.of()));
        long bare = world.spawn(new Position(1, 0));
        world.spawn(new Position(1.5f, 0));

        assertThat(Scatter.circle(world.space(), 0, 0, 1)).containsExactlyInAnyOrder(round, bare);
        assertThat(Scatter.circle(world.space("hulls"), 0, 0, 1)).containsExactly(square);
        world.add(bare, new Hull(1, 1, Set.of()));
        world.remove(square, SpacesTest_Hull_.TYPE);
        assertThat(Scatter.circle(world.space(), 0, 0, 1)).containsExactlyInAnyOrder(round, square);
        world.validate();
    }

    @Test
    void aSpaceThatMakesNoSenseIsRefused() {
        SystemSpec asking = Specs.once("ask", setup -> setup.space("sky", QuerySpec.all()), space -> {});

        assertThatThrownBy(() -> SpaceSpec.at(Position_.X, Position_.X))
                .hasMessageContaining("another field for each axis");
        assertThatThrownBy(() -> SpaceSpec.at(Position_.X, Health_.POINTS)).hasMessageContaining("a float or a double");
        assertThatThrownBy(() -> Scatter.POINTS.radius(Double.NaN)).hasMessageContaining("must be finite");
        assertThatThrownBy(() -> Scatter.POINTS.halfSize(1, 2, 3)).hasMessageContaining("1 or 2 half-sizes");
        assertThatThrownBy(() -> Scatter.POINTS.layers(Position_.X)).hasMessageContaining("an int, a long or flags");
        assertThatThrownBy(() -> Scatter.POINTS.members(QuerySpec.all().inRealm(1)))
                .hasMessageContaining("no order, realm or link");
        assertThatThrownBy(() -> world(Scatter.POINTS.tuned(spec -> IndexSpec.boxes())))
                .hasMessageContaining("its tuning asks for");
        assertThatThrownBy(() -> World.builder()
                        .space(Scatter.POINTS)
                        .space(Scatter.POINTS.radius(1))
                        .build())
                .hasMessageContaining("Two spaces are named main");
        assertThatThrownBy(() -> world(Scatter.POINTS, asking)).hasMessageContainingAll("ask", "sky");
        assertThatThrownBy(() -> world(Scatter.POINTS).space("sky")).hasMessageContainingAll("sky", "[main]");
        assertThatThrownBy(() -> world(Scatter.POINTS).space().circle(Double.NaN, 0, 1, new Hits()))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
