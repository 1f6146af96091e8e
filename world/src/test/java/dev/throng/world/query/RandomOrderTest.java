package dev.throng.world.query;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomOrder;
import dev.throng.world.Storage;
import dev.throng.world.Without;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Velocity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RandomOrderTest {
    static final class Turns {
        final LongList visited = new LongList();

        @Each(parallel = true)
        @RandomOrder
        @Without(Frozen.class)
        void take(long entity, Health_.Ref health) {
            visited.add(entity);
            health.setPoints(31 * health.points() + visited.size());
        }
    }

    private final Turns turns = new Turns();

    private WorldBuilder builder(int count) {
        return World.builder().systems(RandomOrderTest_Turns_.of(turns)).onCreate(world -> {
            for (int i = 0; i < count; i++) {
                long entity = i % 3 == 0 ? world.spawn(new Health(0)) : world.spawn(new Health(0), new Velocity(0, 0));
                if (i % 7 == 6) {
                    world.add(entity, Frozen_.TYPE);
                }
            }
        });
    }

    private List<Long> tick(World world) {
        turns.visited.clear();
        world.tick(1);
        List<Long> order = new ArrayList<>();
        for (int i = 0; i < turns.visited.size(); i++) {
            order.add(turns.visited.get(i));
        }
        return order;
    }

    @EachStorage
    void eachMatchComesOnceAndInANewOrder(Storage storage) {
        try (World world = builder(300).storage(Health_.TYPE, storage).build()) {
            List<Long> first = tick(world);
            for (int turn = 0; turn < first.size(); turn++) {
                assertThat(Health_.in(world).points(first.get(turn))).isEqualTo(turn + 1);
            }
            List<Long> all = matches(world.query(QuerySpec.all().without(Frozen_.TYPE)));
            assertThat(first).containsExactlyInAnyOrderElementsOf(all).isNotEqualTo(all);
            assertThat(tick(world)).containsExactlyInAnyOrderElementsOf(all).isNotEqualTo(first);
        }
    }

    @Test
    void aTableTooLargeForTheCacheIsVisitedJustAsWell() {
        try (World world = builder(0).build()) {
            world.spawnMany(Prefab.of(new Health(0)), 40_001, new LongList());
            assertThat(tick(world)).hasSize(40_001).doesNotHaveDuplicates();
        }
    }

    @Test
    void everyOrderIsEquallyLikely() {
        Map<List<Long>, Integer> counts = new HashMap<>();
        try (World world = builder(4).build()) {
            for (int tick = 0; tick < 24 * 200; tick++) {
                counts.merge(tick(world), 1, Integer::sum);
            }
        }
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> (count - 200) * (count - 200) / 200.0)
                .sum();
        assertThat(counts).hasSize(24);
        assertThat(chiSquared).as("the 0.1% point for 23 degrees of freedom").isLessThan(49.7);
    }

    @Test
    void theOrderFollowsTheSeedAndSurvivesReopening() {
        MemoryStore store = new MemoryStore(1);
        try (World straight = builder(200).seed(5).workers(1).build();
                World other = builder(200).seed(6).build()) {
            for (int tick = 0; tick < 5; tick++) {
                try (World reopened =
                        builder(200).seed(5).workers(3).store(store).build()) {
                    assertThat(tick(reopened)).isEqualTo(tick(straight)).isNotEqualTo(tick(other));
                    assertThat(reopened.hash()).isEqualTo(straight.hash());
                }
            }
        }
    }

    @Test
    void aQueryKeepsItsOrderUntilTheNextTick() {
        try (World world = builder(100).build()) {
            Query query = world.query(QuerySpec.all().inRandomOrder());
            List<Long> before = matches(query);
            assertThat(matches(query)).isEqualTo(before).startsWith(query.first());
            tick(world);
            assertThat(matches(query)).isNotEqualTo(before).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    @Test
    void itMakesNoGarbage() {
        try (World world = builder(1000).build()) {
            assertThat(Garbage.of(() -> {
                        turns.visited.clear();
                        world.tick(1);
                    }))
                    .isZero();
        }
    }
}
