package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.spatial.Filter;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SerialOrParallelTest {
    static final class Battle {
        @Each
        void drift(Position_.Ref own, Link_.View link, Position_.Reader others) {
            own.setX(others.has(link.target()) ? others.x(link.target()) + 1 : 0);
        }

        @Each
        void shoot(long self, Link_.Ref link, Commands commands, RandomStream random) {
            if (random.chance(0.05) && !commands.isDoomed(self) && !commands.isDoomed(link.target())) {
                commands.destroy(link.target());
                long loot = commands.spawn(new Position(0, 0), new Link(self, List.of()));
                commands.setParent(loot, self);
                link.setTarget(loot);
                commands.submit((edit, world) -> {
                    if (edit.isAlive(loot)) {
                        edit.set(loot, new Health(1));
                    }
                });
            }
        }
    }

    private static List<Long> hashes(boolean parallel, int workers) {
        List<SystemSpec> battle = SerialOrParallelTest_Battle_.of(new Battle()).stream()
                .map(system -> parallel ? system.parallel() : system)
                .toList();
        try (World world = World.builder()
                .workers(workers)
                .onRefusal(refusal -> {
                    throw refusal;
                })
                .systems(battle)
                .systems(Specs.commanding("Later.spawn", commands -> commands.spawn(new Velocity(1, 1))))
                .build()) {
            LongList all = new LongList();
            world.spawnMany(Prefab.of(new Position(0, 0), new Link(0, List.of())), 5000, all);
            Random random = new Random(1);
            // Few targets, so that pieces of work compete for them.
            Results.list(all).forEach(entity -> Link_.in(world).setTarget(entity, all.get(10 * random.nextInt(500))));
            List<Long> hashes = new ArrayList<>();
            for (int tick = 0; tick < 12; tick++) {
                world.tick(1);
                hashes.add(world.hash());
            }
            assertThat(world.count(Health_.TYPE)).isGreaterThan(100);
            return hashes;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void neighboursDoomsAndHandlesAreThoseOfASerialSystem(int workers) {
        assertThat(hashes(true, workers)).isEqualTo(hashes(false, 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void neighboursAreAsTheyWereAtTheStartUnlessItAsksForAnOrder(boolean parallel) {
        SystemSpec drift = SerialOrParallelTest_Battle_.of(new Battle()).get(0);
        for (boolean ordered : List.of(false, true)) {
            SystemSpec system = ordered ? drift.matching(QuerySpec.all().parentsFirst()) : drift;
            try (World world = World.builder()
                    .systems(parallel ? system.parallel() : system)
                    .build()) {
                long last = world.spawn(new Position(100, 0));
                for (int i = 0; i < 3; i++) {
                    long next = world.spawn(new Position(0, 0), new Link(last, List.of()));
                    world.setParent(next, last);
                    last = next;
                }
                world.tick(1);
                assertThat(Position_.in(world).x(last)).isEqualTo(ordered ? 103 : 1);
            }
        }
    }

    @Test
    void isDoomedForetellsWhatTheCommandsDo() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            World world = World.builder().workers(1).build();
            List<Long> all = new ArrayList<>();
            for (int i = 0; i < 8; i++) {
                all.add(world.spawn());
                world.setParent(all.get(i), i > 0 && random.nextBoolean() ? all.get(random.nextInt(i)) : Entity.NONE);
            }
            List<Boolean> foretold = new ArrayList<>();
            world.apply(commands -> {
                for (int step = 0; step < 6; step++) {
                    int i = 1 + random.nextInt(all.size() - 1);
                    switch (random.nextInt(5)) {
                        case 0 -> commands.destroy(all.get(i));
                        case 1 -> all.add(commands.spawn());
                        default -> commands.setParent(all.get(i), all.get(random.nextInt(i)));
                    }
                }
                all.forEach(entity -> foretold.add(!commands.isDoomed(entity)));
            });
            assertThat(all.stream().map(world::isAlive)).isEqualTo(foretold);
        }
    }

    static final class Clocks {
        @Each(every = 2, slices = 3)
        void age(Burning_.Ref burning, Time time) {
            burning.setSecondsLeft(burning.secondsLeft() + time.step());
        }

        @Each
        void look(long self, Health_.Ref health, Space space, Filter filter) {
            health.setPoints(space.countInCircle(0, 0, 9, filter.layers(health.points() == 0 ? 2 : 1)));
            filter.where(entity -> false);
        }
    }

    @Test
    void aStepCoversTheTimeBetweenVisitsAndAFilterStartsClean() {
        World world = World.builder()
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .systems(SerialOrParallelTest_Clocks_.of(new Clocks()))
                .build();
        LongList all = new LongList();
        world.spawnMany(Prefab.of(new Position(0, 0), new Burning(0), new Health(1)), 4, all);
        IntStream.range(0, 12).forEach(tick -> world.tick(0.5f));

        assertThat(Results.list(all)).allSatisfy(entity -> {
            assertThat(Burning_.in(world).secondsLeft(entity)).isEqualTo(6);
            assertThat(Health_.in(world).points(entity)).isEqualTo(4);
        });
    }
}
