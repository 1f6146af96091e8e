package dev.throng.world.query;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Meeting;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

class ClusterTest {
    private static final QuerySpec HEALTHY = QuerySpec.all().with(Health_.TYPE);

    private static World populated(Storage storage, int count) {
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .storage(Purse_.TYPE, storage)
                .build();
        IntStream.range(0, count).forEach(i -> world.spawn(new Health(i), new Purse(0)));
        return world;
    }

    @EachStorage
    void aClusterDescribesItsSlots(Storage storage) {
        World world = populated(storage, 70);
        List<Long> all = matches(world.query(HEALTHY));
        world.setEnabled(all.get(65), Health_.TYPE, false);
        world.add(all.get(66), new Frozen());
        List<List<Object>> seen = new ArrayList<>();
        Set<Integer> tables = new HashSet<>();

        world.query(HEALTHY.without(Frozen_.TYPE)).forEachCluster(cluster -> {
            tables.add(cluster.tableId());
            seen.add(List.of(
                    cluster.id(),
                    cluster.realm(),
                    cluster.count(),
                    cluster.isFull(),
                    cluster.occupied(),
                    cluster.matched(),
                    cluster.enabled(Health_.TYPE),
                    cluster.present(Health_.TYPE),
                    cluster.enabled(Frozen_.TYPE),
                    cluster.entity(3),
                    cluster.read(Health_.POINTS)[cluster.offset(Health_.TYPE) + 3],
                    cluster.get(4, Health_.TYPE),
                    cluster.bounds(new Bounds()).isEmpty()));
        });

        long full = Cluster.FULL_MASK;
        assertThat(seen)
                .containsExactly(
                        List.of(0, 0, 64, true, full, full, full, full, 0L, all.get(3), 3, new Health(4), true),
                        List.of(
                                1,
                                0,
                                6,
                                false,
                                0b111111L,
                                0b111001L,
                                0b111101L,
                                0b111111L,
                                0b100L,
                                all.get(67),
                                67,
                                new Health(68),
                                true));
        assertThat(tables).hasSize(1);
    }

    @EachStorage
    void disablingHidesAComponentWithoutMovingItsEntity(Storage storage) {
        World world = populated(storage, 3);
        List<Long> all = matches(world.query(HEALTHY));

        world.setEnabled(all.get(0), Health_.TYPE, false);
        assertThat(matches(world.query(HEALTHY))).isEqualTo(all.subList(1, 3));
        assertThat(world.query(QuerySpec.all().without(Health_.TYPE)).single()).isEqualTo(all.get(0));
        world.setEnabled(all.get(0), Health_.TYPE, true);

        assertThat(matches(world.query(HEALTHY))).isEqualTo(all);
    }

    @EachStorage
    void aMaskedWriteEqualsSingleWritesInSlotOrder(Storage storage) {
        World masked = populated(storage, 150);
        World single = populated(storage, 150);
        long untouched = masked.hash();
        int[] points = IntStream.range(0, 64).map(i -> -i * i).toArray();
        List<Purse> purses =
                LongStream.range(0, 64).mapToObj(i -> new Purse(i + 1)).toList();
        long pattern = 0x8F00_0FF0_1234_5679L;

        masked.query(HEALTHY).forEachCluster(cluster -> {
            cluster.setAll(pattern & cluster.occupied(), Health_.POINTS, points);
            cluster.setAll(pattern & cluster.occupied(), Purse_.TYPE, purses);
        });
        single.query(HEALTHY).forEachCluster(cluster -> {
            for (int slot = 0, next = 0; slot < cluster.count(); slot++) {
                if ((pattern >>> slot & 1) != 0) {
                    cluster.setLong(slot, Health_.POINTS, points[next]);
                    cluster.set(slot, Purse_.TYPE, purses.get(next++));
                }
            }
        });

        assertThat(masked.hash()).isEqualTo(single.hash()).isNotEqualTo(untouched);
        assertThat(Purse_.byGold(masked).equalTo(1, new LongList()).size()).isEqualTo(3);
    }

    @EachStorage
    void aMisuseIsAnErrorThatChangesNothing(Storage storage) {
        World world = populated(storage, 5);
        long hash = world.hash();
        Cluster[] kept = new Cluster[1];

        world.query(HEALTHY).forEachCluster(cluster -> {
            kept[0] = cluster;
            assertThatThrownBy(() -> cluster.set(5, Health_.TYPE, new Health(9)))
                    .hasMessageContaining("Slot 5 is empty");
            assertThatThrownBy(() -> cluster.setAll(0b100011, Health_.POINTS, new int[] {9, 9, 9}))
                    .hasMessageContaining("Slot 5 is empty");
            assertThatThrownBy(() -> cluster.setAll(0b111, Health_.POINTS, new int[] {9, 9}))
                    .hasMessageContaining("3 slots, but there are only 2");
            assertThatThrownBy(() -> cluster.setAll(0b11, Health_.TYPE, List.of(new Health(9))))
                    .hasMessageContaining("only 1");
            assertThatThrownBy(() -> cluster.setAll(0b11, Health_.TYPE, Arrays.asList(new Health(9), null)))
                    .hasMessageContaining("cannot be null");
            assertThatThrownBy(() -> cluster.setLong(64, Health_.POINTS, 9)).hasMessageContaining("no slot 64");
            assertThatThrownBy(() -> cluster.setLong(0, Health_.POINTS, 1L << 40))
                    .hasMessageContaining("does not fit");
            assertThatThrownBy(() -> cluster.setDouble(0, Velocity_.X, 9)).hasMessageContaining("0v1 has no Velocity");
            assertThatThrownBy(() -> cluster.entity(5)).hasMessageContaining("Slot 5 is empty");
            assertThatThrownBy(world::spawn).hasMessageContaining("Rows cannot move");
            assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("Rows cannot move");
        });
        Cluster stale = kept[0];
        List<Runnable> uses = List.of(
                stale::count,
                stale::matched,
                stale::id,
                stale::realm,
                () -> stale.entity(0),
                () -> stale.read(Health_.POINTS),
                () -> stale.write(Health_.POINTS),
                () -> stale.setLong(0, Purse_.GOLD, 9),
                () -> stale.setAll(1, Health_.POINTS, new int[] {9}));
        uses.forEach(use ->
                assertThatIllegalStateException().isThrownBy(use::run).withMessageContaining("used after its visit"));

        assertThat(world.hash()).isEqualTo(hash);
        world.validate();
    }

    @EachStorage
    void aClusterKeptFromAnEarlierWalkIsDeadInsideASystem(Storage storage) {
        Cluster[] kept = new Cluster[1];
        SystemSpec keep = SystemSpec.eachCluster("keep", setup -> {
            setup.write(Health_.TYPE);
            kept[0] = setup.cluster();
            return (from, to) -> {};
        });
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .systems(keep, Specs.running("use", () -> kept[0].setLong(0, Health_.POINTS, 9)))
                .build();
        long entity = world.spawn(new Health(1));

        assertThatThrownBy(() -> world.tick(1))
                .hasMessageContaining("failed in use")
                .hasMessageContaining("kept by keep");
        assertThat(Health_.in(world).points(entity)).isOne();
    }

    @EachStorage
    void aWriteByHandleIsNotUndoneByTheClusterAroundIt(Storage storage) {
        World world = populated(storage, 2);

        world.query(HEALTHY).forEachCluster(cluster -> {
            cluster.write(Health_.POINTS)[cluster.offset(Health_.TYPE)] = 8;
            Health_.in(world).setPoints(cluster.entity(1), 9);
        });

        assertThat(matches(world.query(HEALTHY)).stream().map(Health_.in(world)::points))
                .containsExactly(8, 9);
    }

    @EachStorage
    void threadsMayWriteDifferentSlotsOfOneCluster(Storage storage) {
        World world = populated(storage, 64 * 100);
        ExecutorService pool = Executors.newSingleThreadExecutor();

        world.query(HEALTHY).forEachCluster(cluster -> {
            Meeting start = new Meeting(2);
            LongConsumer write = mask -> {
                start.attend();
                cluster.setAll(
                        mask,
                        Purse_.GOLD,
                        LongStream.generate(() -> mask & 3).limit(32).toArray());
            };
            CompletableFuture<Void> odd = CompletableFuture.runAsync(() -> write.accept(0xAAAA_AAAA_AAAA_AAAAL), pool);
            write.accept(0x5555_5555_5555_5555L);
            odd.join();
        });
        pool.shutdown();

        assertThat(Purse_.byGold(world).equalTo(1, new LongList()).size()).isEqualTo(3200);
        assertThat(Purse_.byGold(world).equalTo(2, new LongList()).size()).isEqualTo(3200);
        world.validate();
    }
}
