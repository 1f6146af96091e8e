package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.IntList;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.Realms;
import dev.throng.world.Snapshot;
import dev.throng.world.Space;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpaceRealmsTest {
    static final class Census {
        @Each(parallel = true)
        void drift(Position_.Ref position, Velocity_.View velocity) {
            position.setX(position.x() + velocity.x());
        }

        @Each(parallel = true)
        void count(Position_.View at, Health_.Ref near, Purse_.Ref atHome, Space space) {
            near.setPoints(space.countInCircle(at.x(), at.y(), 10));
            atHome.setGold(space.inRealm(0).size());
        }
    }

    private final World world = World.builder()
            .workers(4)
            .space(Scatter.POINTS)
            .systems(SpaceRealmsTest_Census_.of(new Census()))
            .build();
    private final Realms realms = world.realms();

    private List<Long> populate(int realm, int count) {
        return Scatter.spawn(world, realm, count, 30, new Velocity(1, 0), new Health(0), new Purse(0));
    }

    @Test
    void inAThousandRealmsEachSystemsQueriesKeepToItsEntitys() {
        populate(0, 3);
        List<Long> entities = IntStream.range(0, 1000)
                .mapToObj(i -> populate(realms.create(), 1 + i % 9))
                .flatMap(List::stream)
                .toList();

        world.tick(1);

        for (long entity : entities) {
            Position at = world.get(entity, Position_.TYPE);
            assertThat(Health_.in(world).points(entity))
                    .isEqualTo(Scatter.scan(world, realms.of(entity), at.x(), at.y(), 10)
                            .size());
            assertThat(Purse_.in(world).gold(entity)).isEqualTo(3);
        }
        world.validate();
    }

    @Test
    void aSleepingRealmIsNotKeptUpButStillAnswers() {
        int dungeon = realms.create();
        List<Long> sleepers = populate(dungeon, 200);
        populate(0, 1);
        world.tick(1);
        realms.sleep(dungeon);
        Space there = world.space().inRealm(dungeon);
        there.diagnostics().resetCounters();

        IntStream.range(0, 5).forEach(tick -> world.tick(1));

        assertThat(there.diagnostics().moving().counters().updates()).isZero();
        assertThat(world.space().realms(new IntList()).toArray()).containsExactly(0);
        Position_.in(world).set(sleepers.get(7), -9, -9);
        assertThat(Scatter.circle(there, -9, -9, 1)).containsExactly(sleepers.get(7));
        realms.wake(dungeon);
        world.tick(1);
        assertThat(Scatter.circle(there, -8, -9, 0)).containsExactly(sleepers.get(7));
        assertThat(world.space().realms(new IntList()).toArray()).containsExactly(0, dungeon);
    }

    @Test
    void aFamilyChangesRealmAtTheFenceWithItsHandles() {
        long[] parent = new long[1];
        List<Integer> atHome = new ArrayList<>();
        World ferry = World.builder()
                .space(Scatter.POINTS.staticWhen(Frozen_.TYPE))
                .systems(
                        Specs.commanding("board", commands -> commands.moveToRealm(parent[0], 1))
                                .phase("early"),
                        Specs.once(
                                "look", setup -> setup.space("", QuerySpec.all()), space -> atHome.add(space.size())))
                .build();
        ferry.realms().create();
        parent[0] = ferry.spawn(new Position(0, 0));
        long child = ferry.spawn(new Position(1, 0), new Frozen());
        ferry.setParent(child, parent[0]);

        ferry.tick(1);
        ferry.tick(1);

        assertThat(atHome).containsExactly(2, 0);
        assertThat(Scatter.circle(ferry.space().inRealmOf(child), 0, 0, 1)).containsExactlyInAnyOrder(parent[0], child);
    }

    @Test
    void aDroppedRealmTakesItsIndexWithItUntilARestoreBringsBothBack() {
        int ship = realms.create();
        int other = realms.create();
        List<Long> runner = populate(ship, 500);
        populate(other, 5);
        Space aboard = world.space().inRealm(ship);
        world.tick(1);
        Snapshot afloat = world.snapshot();
        long bytes = world.memoryReport().bytes();

        realms.drop(ship);
        world.tick(1);

        assertThatThrownBy(aboard::size).hasMessage("Realm 1 was dropped.");
        assertThat(world.space().inRealm(other).size()).isEqualTo(5);
        assertThat(world.memoryReport().bytes()).isLessThan(bytes / 2);
        world.restore(afloat);
        assertThat(Scatter.circle(aboard, 0, 0, 99)).containsExactlyInAnyOrderElementsOf(runner);
    }

    @Test
    void aSmallRealmTakesLittleMemoryHoweverManyEntitiesTheWorldHas() {
        populate(0, 100_000);
        world.flush();
        long before = world.memoryReport().bytes();

        IntStream.range(0, 1000).forEach(i -> populate(realms.create(), 10));
        world.flush();

        assertThat((world.memoryReport().bytes() - before) / 1000).isLessThan(4000);
    }
}
