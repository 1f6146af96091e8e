package dev.throng.cluster;

import dev.throng.postgres.Database;
import dev.throng.world.SaveException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Collects a {@link Node}'s settings. It needs a database or a directory. */
public interface NodeBuilder {
    /** Saves zones in the database that every node shares. The node opens a pool of up to 10 connections. */
    NodeBuilder database(Database database);

    /** Saves zones in files, a folder for each. That is for a world on one node, which no other can join. */
    NodeBuilder directory(Path directory);

    /**
     * Sets where it listens, which is also how the others reach it. The default is {@code 127.0.0.1} and a free port. Any but
     * a loopback address needs {@link #tls} or {@link #trustNetwork}.
     */
    NodeBuilder bind(String host, int port);

    /**
     * Names nodes to join, as {@code host:port}. Give every node the same list: only the first seed founds a cluster, and only
     * if no other answers. A node with no seeds founds one at once.
     */
    NodeBuilder seeds(List<String> addresses);

    /** Leaves zones closed until this many nodes can run them, or one is asked for, so that they start evenly spread. */
    NodeBuilder expectedNodes(int count);

    /** Makes it a node that only passes on requests, such as a front end. It needs no database, and has no vote in a split. */
    NodeBuilder withoutZones();

    /**
     * Has nodes prove themselves to each other, and encrypts what they send.
     *
     * @param keyStore PKCS #12, with this node's key and a certificate for its host
     * @param trustStore PKCS #12, with the certificates that sign nodes
     */
    NodeBuilder tls(Path keyStore, Path trustStore, String password);

    /** Allows a host that is not loopback without TLS. Whoever can reach the port can then read and change the world. */
    NodeBuilder trustNetwork();

    /** Sets how many threads run each zone's parallel systems. The default is 1, since zones run side by side. */
    NodeBuilder workers(int count);

    /** Sets how many requests may wait in each zone, and how many of its own may be unanswered. The default is 10,000. */
    NodeBuilder queueLimit(int requests);

    /** Sets how long its requests wait for an answer. The default is 10 s. */
    NodeBuilder timeout(Duration timeout);

    /** Adds settings for Apache Pekko, in HOCON. They go before {@code application.conf}, which goes before the defaults. */
    NodeBuilder pekko(String settings);

    /**
     * Starts the node, which joins in the background.
     *
     * @throws SaveException if the database cannot be reached
     * @throws IllegalStateException if a setting is lacking, the node cannot listen, or it has no seeds and the atlas is running
     *     in its database
     */
    Node start();
}
