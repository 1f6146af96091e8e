package dev.throng.cli;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Node;
import dev.throng.cluster.NodeBuilder;
import dev.throng.postgres.Database;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs one node of the tiled ant colony. */
@Command(
        name = "cluster-node",
        header = "Run one node of the ant colony's cluster.",
        description =
                "Give every node the same options, but for --host and --port. It prints its address, and then its zones every "
                        + "5 s. The passwords come from PGPASSWORD and THRONG_TLS_PASSWORD. If the others give it up, it exits with 1.",
        sortOptions = false)
final class ClusterNodeCommand extends Subcommand implements Callable<Integer> {
    private static final int REPORT_SECONDS = 5;

    @Option(names = "--jdbc", paramLabel = "URL", required = true, description = "The database that the nodes share.")
    private String url = "";

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "Where it listens and is reached (default: ${DEFAULT-VALUE}).")
    private String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Its port, or 0 for a free one (default: ${DEFAULT-VALUE}).")
    private int port = 7355;

    @Option(
            names = "--join",
            paramLabel = "HOST:PORT",
            split = ",",
            description = "Nodes to join. Only the first may found the cluster (default: this one does).")
    private List<String> seeds = new ArrayList<>();

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Open the zones once N nodes are up (default: ${DEFAULT-VALUE}).")
    private int nodes = 1;

    @Option(
            names = "--key-store",
            paramLabel = "FILE",
            description = "Use TLS, with this node's key and certificate in PKCS #12.")
    private @Nullable Path keyStore;

    @Option(
            names = "--trust-store",
            paramLabel = "FILE",
            description = "The certificates that sign nodes (default: the key store).")
    private @Nullable Path trustStore;

    @Option(names = "--trust-network", description = "Allow a host that is not loopback without TLS.")
    private boolean trustsNetwork;

    /** For the demo, whose nodes must end with it even if it is killed. */
    @Option(names = "--until-input-ends", hidden = true)
    private boolean followsInput;

    @Mixin
    private TiledColony colony = new TiledColony();

    @Override
    public Integer call() {
        if (followsInput) {
            NodeProcess.haltWhenInputEnds();
        }
        Atlas atlas = colony.atlas();
        Database database = SavePlace.database(url);
        NodeBuilder builder = UserMistakeException.unlessRefused(() -> describe(atlas, database));
        colony.checkSaves(atlas, database);
        PrintWriter out = out();
        try (Node node = UserMistakeException.unlessRefused(builder::start)) {
            out.println(node.address());
            out.flush();
            while (!node.stopped()
                    .thenApply(none -> true)
                    .completeOnTimeout(false, REPORT_SECONDS, TimeUnit.SECONDS)
                    .join()) {
                out.println("Members: " + (node.members().isEmpty() ? "none yet" : String.join(", ", node.members())));
                ZoneTable.print(node.zones(), out);
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof IllegalStateException ownerConflict) {
                throw new UserMistakeException(String.valueOf(ownerConflict.getMessage()));
            }
            throw e;
        }
        say("This node has left the cluster, or was given up by the others.");

        return ExitCode.SOFTWARE;
    }

    private NodeBuilder describe(Atlas atlas, Database database) {
        NodeBuilder builder = Node.builder(atlas)
                .database(database)
                .bind(host, port)
                .seeds(seeds)
                .expectedNodes(nodes);
        if (keyStore != null) {
            String password = System.getenv("THRONG_TLS_PASSWORD");
            if (password == null) {
                throw new UserMistakeException(
                        "--key-store needs its password in the environment variable THRONG_TLS_PASSWORD.");
            }
            builder.tls(keyStore, trustStore == null ? keyStore : trustStore, password);
        } else if (trustStore != null) {
            throw new UserMistakeException("--trust-store needs --key-store too.");
        }
        return trustsNetwork ? builder.trustNetwork() : builder;
    }
}
