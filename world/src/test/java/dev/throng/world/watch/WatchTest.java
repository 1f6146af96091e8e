package dev.throng.world.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.spatial.Hits;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.FixedStep;
import dev.throng.world.QuerySpec;
import dev.throng.world.Saving;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WatchTest {
    @Component
    record Spot(float x, float y) {}

    @Component
    record Size(double half) {}

    @Component
    record Red() {}

    @Component
    record Blue() {}

    @Component
    record Gone() {}

    @Component(saving = Saving.TRANSIENT)
    record Shown(float x, float y) {}

    static final class Rules {
        @Each(parallel = true)
        void move(WatchTest_Spot_.Ref spot) {
            spot.setX(spot.x() + 1);
        }

        @Each(parallel = true)
        void grow(WatchTest_Size_.Ref size) {
            size.setHalf(size.half() + 1);
        }

        @Each(parallel = true)
        void look(WatchTest_Spot_.View spot) {}

        @Each(phase = "late")
        void tidy(WatchTest_Size_.View size) {}
    }

    private static final SpaceSpec FUSSY = SpaceSpec.at(WatchTest_Spot_.X, WatchTest_Spot_.Y)
            .named("fussy")
            .halfSize(WatchTest_Size_.HALF)
            .members(QuerySpec.all()
                    .with(WatchTest_Size_.TYPE)
                    .without(WatchTest_Gone_.TYPE)
                    .anyOf(WatchTest_Red_.TYPE, WatchTest_Blue_.TYPE))
            .staticWhen(WatchTest_Blue_.TYPE);

    /** It has an entity for each combination of components. */
    private static World world() {
        World world = World.builder()
                .space(SpaceSpec.at(WatchTest_Shown_.X, WatchTest_Shown_.Y).named("unsaved"))
                .space(FUSSY)
                .space(SpaceSpec.at(WatchTest_Spot_.Y, WatchTest_Spot_.X)
                        .named("turned")
                        .radius(2))
                .systems(WatchTest_Rules_.of(new Rules()))
                .build();
        List<Record> parts = List.of(new Size(1), new Red(), new Blue(), new Gone());
        for (int bits = 0; bits < 16; bits++) {
            long entity = world.spawn(new Spot(10 * bits, 0));
            for (int part = 0; part < parts.size(); part++) {
                if ((bits >> part & 1) != 0) {
                    world.add(entity, parts.get(part));
                }
            }
        }
        return world;
    }

    private static List<Long> found(Space space, double x, double y) {
        Hits hits = new Hits();
        return IntStream.range(0, space.circle(x, y, 48.5, hits))
                .mapToObj(hits::entity)
                .sorted()
                .toList();
    }

    @Test
    void aViewOfASaveHasTheSpacesWhoseFieldsWereSaved() {
        try (World world = world();
                World view = Watch.viewWithSpaces(WorldState.of(world))) {
            assertThat(Watch.of(view).spaces()).extracting(SpaceSpec::name).containsExactly("fussy", "turned");
            assertThat(found(view.space("fussy"), 79, 0)).hasSize(3).isEqualTo(found(world.space("fussy"), 79, 0));
            assertThat(found(view.space("turned"), 0, 80)).hasSize(11).isEqualTo(found(world.space("turned"), 0, 80));
            assertThat(view.space("fussy").diagnostics().statics().items()).isEqualTo(2);
            assertThat(view.hash()).isEqualTo(world.hash());
        }
    }

    @Test
    void membersAndNonMembersAreEveryPlacedEntityOnce() {
        try (World world = world()) {
            List<Long> all = new ArrayList<>();
            world.query(FUSSY.items().members()).forEach(all::add);
            Watch.of(world)
                    .nonMembers(FUSSY.items().centre(), FUSSY.items().members())
                    .forEach(spec -> world.query(spec).forEach(all::add));
            assertThat(all).hasSize(16).doesNotHaveDuplicates();
        }
    }

    @Test
    void saysWhyTwoSystemsCannotOverlap() {
        try (World world = world()) {
            Watch watch = Watch.of(world);
            assertThat(watch.obstacle(0, 1)).isEmpty();
            assertThat(watch.obstacle(2, 0)).matches(".*move writes Spot, which .*look reads.");
            assertThat(watch.obstacle(1, 2)).contains("only neighbours", "writes Spot");
            assertThat(watch.obstacle(1, 3)).contains("runs in update", "in late");
        }
    }

    @Test
    void aTracerHearsOfEachSystemAndTheFenceUntilItIsTakenAway() {
        List<String> heard = Collections.synchronizedList(new ArrayList<>());
        try (World world = world()) {
            Watch.of(world).trace(new Tracer() {
                @Override
                public void tickStarts(World traced) {
                    heard.add("after " + traced.time().tick());
                }

                @Override
                public void worked(Work work, String name, int worker, long start, long end) {
                    if (work == Work.SYSTEM || work == Work.FENCE) {
                        heard.add(name.replaceAll(".*\\.", ""));
                    }
                }

                @Override
                public void tickEnds(World traced) {
                    heard.add("end " + traced.time().tick());
                }
            });
            world.tick(1);
            world.flush();
            Watch.of(world).trace(null);
            world.tick(1);
        }
        assertThat(heard).startsWith("after 0").contains("move", "grow").endsWith("look", "tidy", "", "end 1");
    }

    @Test
    @Timeout(60)
    void aPausedTickWaitsAndAnswersQuestionsMeanwhile() {
        try (World world = world()) {
            Pace pace = Watch.of(world).pace();
            pace.step();
            CompletableFuture<Void> loop = CompletableFuture.runAsync(() -> {
                for (int i = 0; i < 3; i++) {
                    world.tick(1);
                }
            });
            while (world.read(paused -> paused.time().tick()).join() == 0) {
                Thread.onSpinWait();
            }
            for (int i = 0; i < 20; i++) {
                assertThat(world.read(paused -> paused.time().tick()).join()).isOne();
            }
            pace.set(false, 1);
            loop.join();
            assertThat(world.time().tick()).isEqualTo(3);
        }
    }

    @Test
    void aFixedStepFollowsThePaceWithoutWaiting() {
        try (World world = world()) {
            Pace pace = Watch.of(world).pace();
            FixedStep loop = new FixedStep(world, 1, 2);
            pace.set(false, 4);
            assertThat(loop.advance(2)).isEqualTo(8);
            pace.set(false, 0.25);
            assertThat(loop.advance(4)).isOne();
            pace.set(true, 1);
            CompletableFuture<Long> tick = world.read(paused -> paused.time().tick());
            assertThat(loop.advance(5)).isZero();
            assertThat(tick).isCompletedWithValue(9L);
            pace.step();
            assertThat(loop.advance(0) + loop.advance(5)).isOne();
            assertThat(pace.isClocked()).isTrue();
        }
    }
}
