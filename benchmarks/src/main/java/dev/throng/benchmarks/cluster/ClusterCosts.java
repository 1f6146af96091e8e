package dev.throng.benchmarks.cluster;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Node;
import dev.throng.cluster.Travel;
import dev.throng.cluster.Zone;
import dev.throng.cluster.ZoneStatus;
import dev.throng.collections.LongList;
import dev.throng.postgres.Database;
import dev.throng.postgres.local.Installation;
import dev.throng.postgres.local.LocalPostgres;
import dev.throng.store.Store;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.SystemSpec;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The figures of docs/cluster.md. Both nodes are in this JVM, so that they share a clock, and talk over TCP. */
public final class ClusterCosts {
    private static final Field<float[]> X = Field.ofFloat("x");
    private static final Field<float[]> Y = Field.ofFloat("y");
    private static final Field<long[]> LEFT_AT = Field.ofLong("leftAt");
    private static final ComponentType<Map<String, Object>> PLACE =
            ComponentType.builder("Place").fields(X, Y).build();
    private static final ComponentType<Map<String, Object>> TICKET =
            ComponentType.builder("Ticket").fields(LEFT_AT).build();
    private static final int CROWD = 200;
    private static final long WINDOW_MILLIS = 5000;

    private final Queue<Long> journeys = new ConcurrentLinkedQueue<>();
    private volatile int perTick = 1;

    private ClusterCosts() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Installation installation = Installation.findOrInstall(System.err::println);
        try (LocalPostgres server = LocalPostgres.start(installation)) {
            new ClusterCosts().cross(server.database(), 10, true);
            new ClusterCosts().cross(server.database(), 1, false);
            append(server.database().store("small"), 10);
            append(server.database().store("large"), 20_000);
        }
    }

    private WorldBuilder world(Zone zone) {
        return World.builder().types(PLACE, TICKET).systems(SystemSpec.once("Ferry", setup -> {
            World world = setup.world();
            return (from, to) -> {
                if (zone.name().equals("here")) {
                    Prefab passenger = Prefab.of(new Travel("there"))
                            .with(PLACE)
                            .with(TICKET, Map.of("leftAt", System.nanoTime()));
                    world.spawnMany(passenger, perTick, new LongList());
                } else {
                    Query arrived = world.query(QuerySpec.all().with(TICKET));
                    arrived.forEach(entity -> journeys.add(
                            System.nanoTime() - world.access(TICKET).getLong(entity, LEFT_AT)));
                    arrived.destroyAll();
                }
            };
        }));
    }

    private void cross(Database database, int group, boolean alsoInCrowds) throws InterruptedException {
        Atlas atlas = Atlas.of("ferry" + group, this::world)
                .withZones("here", "there")
                .saving(store -> store.grouped(group));
        try (Node first =
                        Node.builder(atlas).database(database).expectedNodes(2).start();
                Node second = Node.builder(atlas)
                        .database(database)
                        .expectedNodes(2)
                        .seeds(List.of(first.address()))
                        .start()) {
            while (first.zones().size() != 1 || second.zones().size() != 1 || journeys.isEmpty()) {
                Thread.sleep(100);
            }
            if (alsoInCrowds) {
                perTick = CROWD;
                Thread.sleep(WINDOW_MILLIS);
                measure(group, first, second);
                perTick = 1;
            }
            Thread.sleep(WINDOW_MILLIS / 5);
            measure(group, first, second);
        }
    }

    private void measure(int group, Node first, Node second) throws InterruptedException {
        journeys.clear();
        Thread.sleep(WINDOW_MILLIS);
        long[] nanos = journeys.stream().mapToLong(Long::longValue).sorted().toArray();
        ZoneStatus here = first.zone("here").status().join();
        ZoneStatus there = second.zone("there").status().join();
        System.out.printf(
                Locale.ROOT,
                "grouped(%d), %d a tick: %,.0f crossings/s, in %.0f ms (p99 %.0f). The sender's tick %.2f ms (p99 %.2f), the receiver's %.2f (p99 %.2f).%n",
                group,
                perTick,
                nanos.length * 1e3 / WINDOW_MILLIS,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 99 / 100] / 1e6,
                here.tickMillisP50(),
                here.tickMillisP99(),
                there.tickMillisP50(),
                there.tickMillisP99());
    }

    /** One writer that waits for each commit, with every entity moving in every tick. */
    private static void append(Store store, int entities) {
        long ticks = 0;
        long start;
        try (World world =
                World.builder().store(store.everyTick().retain(Long.MAX_VALUE)).build()) {
            world.spawnMany(Prefab.of().with(PLACE), entities, new LongList());
            Query all = world.query(QuerySpec.all().with(PLACE));
            for (start = System.nanoTime(); System.nanoTime() - start < WINDOW_MILLIS * 600_000; ticks++) {
                all.forEachCluster(cluster -> {
                    for (int row = cluster.offset(PLACE), end = row + cluster.count(); row < end; row++) {
                        cluster.write(X)[row] += row + 1;
                        cluster.write(Y)[row] -= row + 1;
                    }
                });
                world.tick(1 / 60f);
            }
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        long bytes = store.history().bytes();
        System.out.printf(
                Locale.ROOT,
                "%,d moving entities: %,.0f records/s of %,d bytes with checkpoints, %.1f MB/s.%n",
                entities,
                ticks / seconds,
                bytes / ticks,
                bytes / seconds / 1e6);
    }
}
