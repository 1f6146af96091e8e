package dev.throng.world.entity;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.Handles;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Cases that users of other entity libraries have reported. */
class KnownTrapsTest {
    private static final QuerySpec HEALTHY = QuerySpec.all().with(Health_.TYPE);

    private static List<Long> populate(World world, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> world.spawn(new Health(i)))
                .toList();
    }

    @EachStorage
    void noHandleSurvivesAMassDestroy(Storage storage) {
        World world = World.builder().storage(Health_.TYPE, storage).build();
        List<Long> old = populate(world, 500);
        assertThat(world.query(HEALTHY).destroyAll()).isEqualTo(500);
        List<Long> fresh = populate(world, 500);
        assertThat(old).noneMatch(world::isAlive).noneMatch(entity -> world.has(entity, Health_.TYPE));
        assertThat(fresh).allMatch(world::isAlive);
    }

    @EachStorage
    void destroyAndRemoveInOnePhaseFreeTheSlotOnceInEitherOrder(Storage storage) {
        List<Long> pair = new ArrayList<>();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .systems(Specs.commanding("both", commands -> {
                    commands.destroy(pair.get(0));
                    commands.remove(pair.get(0), Health_.TYPE);
                    commands.remove(pair.get(1), Health_.TYPE);
                    commands.destroy(pair.get(1));
                }))
                .build();
        pair.addAll(populate(world, 2));
        world.tick(1);
        assertThat(pair).noneMatch(world::isAlive);
        assertThat(populate(world, 3).stream().map(Handles::index)).containsExactlyInAnyOrder(0, 1, 2);
        world.validate();
    }

    @Test
    void destroyingTwiceFreesTheSlotOnce() {
        long[] victim = new long[1];
        SystemSpec destroy = Specs.commanding("destroy", commands -> commands.destroy(victim[0]));
        for (SystemSpec second : List.of(destroy.named("again"), Specs.withWorld("clear", World::clear))) {
            World world = World.builder().systems(destroy, second).build();
            victim[0] = world.spawn();
            world.tick(1);
            assertThat(populate(world, 2).stream().map(Handles::index)).containsExactly(0, 1);
            world.validate();
        }
    }

    @EachStorage
    void destroyingWhileIteratingSkipsAndRepeatsNobody(Storage storage) {
        World world = World.builder().storage(Health_.TYPE, storage).build();
        List<Long> all = populate(world, 200);
        List<Long> visited = new ArrayList<>();
        world.query(HEALTHY).forEach(entity -> {
            visited.add(entity);
            int position = all.indexOf(entity);
            if (position < 100) {
                world.destroy(position % 2 == 0 ? entity : all.get(position + 100));
                world.spawn(new Health(-1));
            }
        });
        assertThat(visited)
                .isEqualTo(IntStream.range(0, 200)
                        .filter(i -> i < 100 || i % 2 == 0)
                        .mapToObj(all::get)
                        .toList());
    }

    static final class Reaper {
        final List<Long> visited = new ArrayList<>();

        @Each
        @With(Health.class)
        void reap(long entity, Commands commands) {
            visited.add(entity);
            commands.destroy(Handles.index(entity) % 2 == 0 ? entity : entity + 2);
        }
    }

    @EachStorage
    void aSystemThatDestroysStillVisitsEveryMatchOnce(Storage storage) {
        Reaper reaper = new Reaper();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .systems(KnownTrapsTest_Reaper_.of(reaper))
                .build();
        List<Long> all = populate(world, 200);
        world.tick(1);
        assertThat(reaper.visited).isEqualTo(all);
        assertThat(matches(world.query(HEALTHY))).containsExactly(all.get(1));
    }

    @Test
    void spawnsAfterARestoreGetTheSameHandles() {
        World world = World.builder().build();
        populate(world, 5).subList(1, 3).forEach(world::destroy);
        Snapshot snapshot = world.snapshot();
        List<Long> first = populate(world, 3);
        world.restore(snapshot);
        assertThat(first).noneMatch(world::isAlive);
        assertThat(populate(world, 3)).isEqualTo(first);
    }

    @Test
    void eachEventArrivesOnceAtReadersThatAreRareOrEarly() {
        List<Integer> rare = new ArrayList<>();
        List<Integer> early = new ArrayList<>();
        AtomicInteger sent = new AtomicInteger();
        World world = World.builder()
                .systems(
                        Specs.hearing("early", Hit_.TYPE, hit -> early.add(hit.damage())),
                        Specs.commanding("send", commands -> Hit_.send(commands, 0, sent.incrementAndGet())),
                        Specs.hearing("rare", Hit_.TYPE, hit -> rare.add(hit.damage()))
                                .every(3)
                                .phase("late"))
                .build();
        for (int tick = 0; tick < 10; tick++) {
            world.tick(1);
        }
        assertThat(early).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(rare).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
    }
}
