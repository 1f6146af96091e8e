package dev.throng.cli;

import static java.util.Objects.requireNonNull;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Node;
import dev.throng.cluster.ZoneStatus;
import dev.throng.postgres.local.Installation;
import dev.throng.postgres.local.LocalPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nodes in processes of their own, PostgreSQL unless one is given, and a node in this JVM that watches them. */
final class LocalCluster implements AutoCloseable {
    private static final int NODES = 3;

    private final List<NodeProcess> nodes = new CopyOnWriteArrayList<>();
    private final Map<String, ZoneStatus> latest = new ConcurrentHashMap<>();
    private final Set<String> killed = ConcurrentHashMap.newKeySet();
    private final Thread onExit = new Thread(this::stopProcesses);
    private final Atlas atlas;
    private volatile @Nullable LocalPostgres postgres;
    private volatile boolean stopping;
    private @Nullable Node watcher;

    LocalCluster(Atlas atlas) {
        this.atlas = atlas;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    LocalPostgres startPostgres(Consumer<String> progress) throws IOException {
        LocalPostgres started = LocalPostgres.start(Installation.findOrInstall(progress));
        postgres = started;
        return started;
    }

    void startNodes(List<String> arguments, Map<String, String> environment) throws IOException {
        watcher = Node.builder(atlas)
                .withoutZones()
                .expectedNodes(NODES)
                .pekko("pekko.coordinated-shutdown.run-by-jvm-shutdown-hook = off")
                .start();
        List<String> all = Stream.concat(arguments.stream(), Stream.of("--join=" + watcher.address()))
                .toList();
        for (int i = 0; i < NODES; i++) {
            nodes.add(new NodeProcess(all, environment));
        }
    }

    /** Asks each zone how it is, and returns what they have said so far. Those on a node that was killed are left out. */
    @SuppressWarnings("FutureReturnValueIgnored") // A zone that is moving does not answer.
    List<ZoneStatus> poll() throws IOException {
        for (NodeProcess node : stopping ? List.<NodeProcess>of() : nodes) {
            node.checkAlive();
        }
        Node node = requireNonNull(watcher);
        // Asking opens a zone, which should wait until every node can have its share.
        if (!latest.isEmpty() || node.members().size() > NODES) {
            atlas.zones()
                    .forEach(zone ->
                            node.zone(zone.name()).status().thenAccept(status -> latest.put(zone.name(), status)));
        }
        return atlas.zones().stream()
                .map(zone -> latest.get(zone.name()))
                .filter(status -> status != null && !killed.contains(status.node()))
                .toList();
    }

    /** Kills the node at an address, as {@code kill -9} does. */
    void kill(String address) {
        NodeProcess victim = nodes.stream()
                .filter(node -> node.address().equals(address))
                .findFirst()
                .orElseThrow();
        nodes.remove(victim);
        killed.add(address);
        victim.kill();
    }

    boolean isStopping() {
        return stopping;
    }

    private void stopProcesses() {
        stopping = true;
        nodes.forEach(NodeProcess::kill);
        LocalPostgres server = postgres;
        try {
            if (server != null) {
                server.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (!stopping) {
            try {
                if (watcher != null) {
                    watcher.close();
                }
            } finally {
                stopProcesses();
            }
        }
    }
}
