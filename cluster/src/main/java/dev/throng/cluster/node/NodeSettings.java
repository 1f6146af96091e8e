package dev.throng.cluster.node;

import static java.util.Objects.requireNonNull;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import dev.throng.cluster.Atlas;
import dev.throng.cluster.Node;
import dev.throng.cluster.NodeBuilder;
import dev.throng.cluster.atlas.AtlasSpec;
import dev.throng.postgres.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node's settings, and what Pekko makes of them. */
public final class NodeSettings implements NodeBuilder {
    /** The role of the nodes that run zones. */
    static final String ROLE = "zones";

    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+]):\\d{1,5}");
    private static final int HIGHEST_PORT = 65_535;
    private static final int MOST_WORKERS = 256;

    /** Half of what can wait for a world's fence. The queues in defaults.conf are sized by it. */
    private static final int LONGEST_QUEUE = 50_000;

    final AtlasSpec atlas;

    @Nullable
    Database database;

    @Nullable
    Path directory;

    List<String> seeds = List.of();
    int expectedNodes = 1;
    boolean runsZones = true;
    int workers = 1;
    int queueLimit = 10_000;
    Duration timeout = Duration.ofSeconds(10);
    String host = "127.0.0.1";
    int port;
    private Map<String, Object> tls = Map.of();
    private boolean trustsNetwork;
    private Config extra = ConfigFactory.empty();

    public NodeSettings(AtlasSpec atlas) {
        this.atlas = atlas;
    }

    private static int inRange(String what, long value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    what + " must be from " + least + " to " + most + ", but is " + value + ".");
        }
        return (int) value;
    }

    @Override
    public NodeBuilder database(Database database) {
        this.database = requireNonNull(database, "database");
        return this;
    }

    @Override
    public NodeBuilder directory(Path directory) {
        this.directory = requireNonNull(directory, "directory");
        return this;
    }

    @Override
    public NodeBuilder bind(String host, int port) {
        this.port = inRange("The port", port, 0, HIGHEST_PORT);
        this.host = host;
        return this;
    }

    @Override
    public NodeBuilder seeds(List<String> addresses) {
        for (String address : addresses) {
            if (!ADDRESS.matcher(address).matches()) {
                throw new IllegalArgumentException(
                        "The seed \"" + address + "\" is not a host and a port, as in 127.0.0.1:7355.");
            }
            inRange(
                    "A seed's port",
                    Integer.parseInt(address.substring(address.lastIndexOf(':') + 1)),
                    1,
                    HIGHEST_PORT);
        }
        seeds = List.copyOf(addresses);
        return this;
    }

    @Override
    public NodeBuilder expectedNodes(int count) {
        expectedNodes = inRange("The number of nodes", count, 1, Atlas.MAX_ZONES);
        return this;
    }

    @Override
    public NodeBuilder withoutZones() {
        runsZones = false;
        return this;
    }

    @Override
    public NodeBuilder tls(Path keyStore, Path trustStore, String password) {
        Stream.of(keyStore, trustStore).forEach(file -> checkKeys(file, password));
        tls = Map.of(
                "key-store",
                keyStore.toString(),
                "trust-store",
                trustStore.toString(),
                "key-store-password",
                password,
                "key-password",
                password,
                "trust-store-password",
                password);
        return this;
    }

    /** Pekko would say only that a handshake failed. */
    private static void checkKeys(Path file, String password) {
        try {
            if (KeyStore.getInstance(file.toFile(), password.toCharArray()).size() == 0) {
                throw new IllegalArgumentException("it is empty");
            }
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot read the keys in " + file + ": " + e.getMessage() + ".", e);
        }
    }

    @Override
    public NodeBuilder trustNetwork() {
        trustsNetwork = true;
        return this;
    }

    @Override
    public NodeBuilder workers(int count) {
        workers = inRange("The number of workers", count, 1, MOST_WORKERS);
        return this;
    }

    @Override
    public NodeBuilder queueLimit(int requests) {
        queueLimit = inRange("The queue limit", requests, 1, LONGEST_QUEUE);
        return this;
    }

    @Override
    public NodeBuilder timeout(Duration timeout) {
        inRange("The timeout in ms", TimeUnit.MILLISECONDS.convert(timeout), 1, (int) TimeUnit.DAYS.toMillis(1));
        this.timeout = timeout;
        return this;
    }

    @Override
    public NodeBuilder pekko(String settings) {
        try {
            extra = ConfigFactory.parseString(settings).withFallback(extra);
        } catch (ConfigException e) {
            throw new IllegalArgumentException("The settings for Pekko are not HOCON. " + e.getMessage(), e);
        }
        return this;
    }

    @Override
    public Node start() {
        return new PekkoNode(this, config());
    }

    /** Checks the settings, and opens nothing. */
    Config config() {
        refuse(atlas.zones().isEmpty(), "The atlas has no zones. Give it some with tiled or withZones");
        refuse(
                runsZones && (database == null) == (directory == null),
                "A node that runs zones needs either a database or a directory");
        refuse(directory != null && !seeds.isEmpty(), "Nodes cannot share a directory. Give them a database");
        Map<String, Object> own = new HashMap<>();
        own.put("pekko.remote.artery.canonical.hostname", host);
        own.put("pekko.remote.artery.canonical.port", port);
        own.put("pekko.cluster.roles", runsZones ? List.of(ROLE) : List.of());
        if (!tls.isEmpty()) {
            own.put("pekko.remote.artery.transport", "tls-tcp");
            own.put("pekko.remote.artery.ssl.config-ssl-engine", tls);
        }
        Config config = ConfigFactory.load(ConfigFactory.parseMap(own)
                .withFallback(extra)
                .withFallback(ConfigFactory.defaultApplication())
                .withFallback(ConfigFactory.parseURL(NodeSettings.class.getResource("defaults.conf"))));
        if (!trustsNetwork) {
            ListenerCheck.requireLoopbackOrTls(config);
        }
        return config;
    }

    private static void refuse(boolean wrong, String why) {
        if (wrong) {
            throw new IllegalStateException(why + ".");
        }
    }
}
