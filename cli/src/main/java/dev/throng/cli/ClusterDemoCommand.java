package dev.throng.cli;

import static java.util.Objects.requireNonNull;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.ZoneStatus;
import dev.throng.postgres.Database;
import dev.throng.postgres.local.LocalPostgres;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the tiled ant colony on a local cluster, and counts its ants afterwards. */
@Command(
        name = "cluster-demo",
        header = "Run the ant colony on three local nodes.",
        description =
                "It starts PostgreSQL, installing it if it must, shows which node has which zone, and stops everything on exit. "
                        + "After --ticks it counts the ants in the saved zones, and exits with 1 if any was lost or duplicated.",
        sortOptions = false)
final class ClusterDemoCommand extends Subcommand implements Callable<Integer> {
    private static final long POLL_NANOS = 200_000_000;
    private static final long TABLE_NANOS = 3_000_000_000L;
    private static final int STALL_MINUTES = 3;
    private static final long LATEST_KILL_TICK = 300;

    @Mixin
    private TiledColony colony = new TiledColony();

    @Option(names = "--jdbc", paramLabel = "URL", description = "Use this database, with the password in PGPASSWORD.")
    private @Nullable String url;

    @Option(
            names = "--kill-node",
            description = "Kill the node with the most zones halfway, or at tick 300 if that is sooner.")
    private boolean killsNode;

    @Option(names = "--json", description = "Print the summary as one JSON object.")
    private boolean json;

    private String killed = "";
    private long killedAt;
    private double failoverSeconds;

    @Override
    public Integer call() {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
        Atlas atlas = colony.atlas();
        LocalCluster cluster = new LocalCluster(atlas);
        try (cluster) {
            Database database = start(cluster, atlas);
            List<ZoneStatus> zones = watch(cluster, atlas.zones().size());
            TiledColony.Census census = colony.census(atlas.zones().stream()
                    .map(zone -> atlas.store(database, zone))
                    .toList());
            report(zones, census);
            return census.lost() + census.duplicated() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (IOException e) {
            say(cluster.isStopping() ? "Stopped." : spec.qualifiedName() + ": " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    private Database start(LocalCluster cluster, Atlas atlas) throws IOException {
        LocalPostgres postgres = url == null ? cluster.startPostgres(this::say) : null;
        String address = postgres != null ? postgres.url() : requireNonNull(url);
        Database database = postgres != null ? postgres.database() : SavePlace.database(address);
        colony.checkSaves(atlas, database);
        say("Starting three nodes, which save to " + database + ".");
        cluster.startNodes(
                Stream.concat(colony.arguments().stream(), Stream.of("--jdbc=" + address))
                        .toList(),
                postgres == null ? Map.of() : Map.of("PGPASSWORD", postgres.password()));
        return database;
    }

    /** Returns once every zone has saved its last tick, and no ant is between two of them. */
    private List<ZoneStatus> watch(LocalCluster cluster, int count) throws IOException {
        long shownAt = System.nanoTime() - TABLE_NANOS;
        long movedAt = System.nanoTime();
        long lastSum = 0;
        while (!cluster.isStopping()) {
            List<ZoneStatus> zones = cluster.poll();
            long now = System.nanoTime();
            boolean open = zones.size() == count
                    && zones.stream()
                            .allMatch(zone -> zone.state() == ZoneStatus.State.TICKING
                                    || zone.state() == ZoneStatus.State.PAUSED);
            if (open && killsNode && killed.isEmpty()) {
                killIfDue(cluster, zones);
            } else if (open && killsNode && failoverSeconds == 0) {
                failoverSeconds = (now - killedAt) / 1e9;
                say(String.format(Locale.ROOT, "Its zones are running elsewhere, %.1f s later.", failoverSeconds));
            } else if (open && isSettled(zones)) {
                return zones;
            }
            if (!zones.isEmpty() && now - shownAt >= TABLE_NANOS) {
                ZoneTable.print(zones, err());
                shownAt = now;
            }
            if (sum(zones, ZoneStatus::tick) != lastSum) {
                lastSum = sum(zones, ZoneStatus::tick);
                movedAt = now;
            } else if (now - movedAt > TimeUnit.MINUTES.toNanos(STALL_MINUTES)) {
                throw new IOException("No zone has ticked for " + STALL_MINUTES + " minutes.");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        throw new IOException("It was interrupted.");
    }

    private static long sum(List<ZoneStatus> zones, ToLongFunction<ZoneStatus> figure) {
        return zones.stream().mapToLong(figure).sum();
    }

    private void killIfDue(LocalCluster cluster, List<ZoneStatus> zones) {
        if (zones.stream().allMatch(zone -> zone.tick() >= Math.min(colony.ticks / 2, LATEST_KILL_TICK))) {
            Map<String, List<String>> byNode = zones.stream()
                    .collect(Collectors.groupingBy(
                            ZoneStatus::node, Collectors.mapping(ZoneStatus::zone, Collectors.toList())));
            Map.Entry<String, List<String>> busiest = Collections.max(
                    byNode.entrySet(),
                    Comparator.comparing(node -> node.getValue().size()));
            killed = busiest.getKey();
            killedAt = System.nanoTime();
            cluster.kill(killed);
            say("Killed the node " + killed + ", which had the zones " + String.join(", ", busiest.getValue()) + ".");
        }
    }

    /** A letter stays in its outbox until its arrival is durable. The sums catch a status from before a departure. */
    private boolean isSettled(List<ZoneStatus> zones) {
        return zones.stream()
                        .allMatch(zone -> zone.state() == ZoneStatus.State.PAUSED
                                && zone.durabilityLag() == 0
                                && zone.outbox() == 0)
                && sum(zones, ZoneStatus::departures) <= sum(zones, zone -> zone.arrivals() + zone.held());
    }

    private void report(List<ZoneStatus> zones, TiledColony.Census census) {
        PrintWriter out = out();
        long tick = zones.stream().mapToLong(ZoneStatus::tick).min().orElseThrow();
        long crossings = sum(zones, ZoneStatus::arrivals);
        if (json) {
            // Names of zones and nodes hold nothing that JSON escapes.
            String owners = zones.stream()
                    .map(zone -> "\"" + zone.zone() + "\":\"" + zone.node() + "\"")
                    .collect(Collectors.joining(","));
            out.printf(
                    Locale.ROOT,
                    "{\"tick\":%d,\"ants\":%d,\"expected\":%d,\"foodDelivered\":%d,\"crossings\":%d,\"lost\":%d,\"duplicated\":%d,"
                            + "\"killedNode\":%s,\"failoverSeconds\":%s,\"zones\":{%s}}%n",
                    tick,
                    census.ants(),
                    census.expected(),
                    census.delivered(),
                    crossings,
                    census.lost(),
                    census.duplicated(),
                    killsNode ? "\"" + killed + "\"" : "null",
                    killsNode ? String.format(Locale.ROOT, "%.1f", failoverSeconds) : "null",
                    owners);
        } else {
            ZoneTable.print(zones, out);
            out.printf(
                    Locale.ROOT,
                    "Tick %,d: %,d crossings, and %,d crumbs delivered.%nThe saved zones hold %,d ants of %,d: %,d lost, %,d duplicated.%n",
                    tick,
                    crossings,
                    census.delivered(),
                    census.ants(),
                    census.expected(),
                    census.lost(),
                    census.duplicated());
        }
        out.flush();
    }
}
