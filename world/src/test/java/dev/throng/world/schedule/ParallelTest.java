package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Scratch;
import dev.throng.world.Storage;
import dev.throng.world.SystemTime;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Meeting;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.SystemSpec;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static SystemSpec using(String name, Consumer<SystemSetup> declare, Runnable body) {
        return SystemSpec.once(name, setup -> {
                    declare.accept(setup);
                    return (from, to) -> body.run();
                })
                .parallel();
    }

    @Test
    void systemsThatDoNotConflictOverlap() {
        Meeting meeting = new Meeting(3);
        try (World world = World.builder()
                .workers(3)
                .systems(
                        using(
                                "a",
                                setup -> List.of(setup.writer(Health_.TYPE), setup.reader(Velocity_.TYPE)),
                                meeting::attend),
                        using(
                                "b",
                                setup -> List.of(setup.writer(Purse_.TYPE), setup.reader(Velocity_.TYPE)),
                                meeting::attend),
                        using("c", SystemSetup::commands, meeting::attend))
                .build()) {
            world.tick(1);

            assertThat(world.systemTimes()).extracting(SystemTime::runs).containsExactly(1L, 1L, 1L);
        }
    }

    @Test
    void systemsThatConflictTakeTurns() {
        List<Consumer<SystemSetup>> rivals = List.of(
                setup -> setup.reader(Purse_.TYPE),
                setup -> setup.writer(Purse_.TYPE),
                setup -> setup.index(Purse_.GOLD),
                setup -> setup.query(QuerySpec.all().orderBy(Purse_.GOLD)));
        for (Consumer<SystemSetup> rival : rivals) {
            Queue<String> log = new ConcurrentLinkedQueue<>();
            Runnable dawdle = () -> {
                LockSupport.parkNanos(20_000_000);
                log.add("first");
            };
            try (World world = World.builder()
                    .workers(2)
                    .systems(
                            using("first", setup -> setup.writer(Purse_.TYPE), dawdle),
                            using("second", rival, () -> log.add("second")))
                    .build()) {
                world.tick(1);
            }
            assertThat(log).containsExactly("first", "second");
        }
    }

    static final class Buffer {
        final Thread[] user = new Thread[1];
    }

    record Ring(Meeting meeting) {
        @Each(parallel = true)
        void pass(Health_.Ref health, Link_.View link, Health_.Reader others, @Scratch Buffer buffer) {
            if (buffer.user[0] == null) {
                buffer.user[0] = Thread.currentThread();
                meeting.attend();
            }
            assertThat(buffer.user[0] == Thread.currentThread()).isTrue();
            health.setPoints(others.points(link.target()));
        }
    }

    @EachStorage
    void aSplitSystemHasBuffersOfItsOwnAndReadsNeighboursAsTheyWere(Storage storage) {
        try (World world = World.builder()
                .workers(4)
                .storage(Health_.TYPE, storage)
                .systems(ParallelTest_Ring_.of(new Ring(new Meeting(4))))
                .build()) {
            List<Long> all = IntStream.range(0, 3000)
                    .mapToObj(i -> world.spawn(new Health(i)))
                    .toList();
            IntStream.range(0, 3000)
                    .forEach(i -> world.add(all.get(i), new Link(all.get((i + 2999) % 3000), List.of())));

            world.tick(1);

            assertThat(all.stream().mapToInt(Health_.in(world)::points).toArray())
                    .isEqualTo(
                            IntStream.range(0, 3000).map(i -> (i + 2999) % 3000).toArray());
        }
    }

    @Test
    void aSerialSystemStaysOnTheCallersThreadAndAWriterIsNeverSplit() {
        Set<Thread> serial = ConcurrentHashMap.newKeySet();
        AtomicInteger pieces = new AtomicInteger();
        SystemSpec writing = SystemSpec.each("writing", setup -> {
            setup.writer(Health_.TYPE);
            return (from, to) -> pieces.incrementAndGet();
        });
        try (World world = World.builder()
                .workers(4)
                .systems(Specs.visiting("serial", entity -> serial.add(Thread.currentThread())), writing.parallel())
                .build()) {
            world.spawnMany(Prefab.of(), 10_000, new LongList());
            world.tick(1);
        }

        assertThat(serial).containsExactly(Thread.currentThread());
        assertThat(pieces).hasValue(1);
    }

    @Test
    void theFailureThatIsReportedIsTheFirstInRowOrderForAnyWorkers() {
        for (int workers : new int[] {1, 8}) {
            SystemSpec failing = Specs.visiting("failing", entity -> {
                if (Handles.index(entity) % 1000 == 999) {
                    throw new ArithmeticException("at " + Handles.index(entity));
                }
            });
            try (World world =
                    World.builder().workers(workers).systems(failing.parallel()).build()) {
                world.spawnMany(Prefab.of(), 10_000, new LongList());

                assertThatThrownBy(() -> world.tick(1))
                        .hasMessage("Tick 1 failed in failing: at 999")
                        .hasCauseInstanceOf(ArithmeticException.class);
            }
        }
    }

    @Test
    void closingEndsTheWorkers() throws InterruptedException {
        Meeting meeting = new Meeting(2);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Runnable body = () -> {
            threads.add(Thread.currentThread());
            meeting.attend();
        };
        World world = World.builder()
                .workers(2)
                .systems(using("a", setup -> {}, body), using("b", setup -> {}, body))
                .build();
        world.tick(1);
        threads.remove(Thread.currentThread());

        world.close();

        Thread helper = threads.iterator().next();
        helper.join(30_000);
        assertThat(helper.isAlive()).isFalse();
    }
}
