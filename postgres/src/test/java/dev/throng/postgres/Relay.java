package dev.throng.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;

/** A network between a client and the test's server, on loopback, which fails when it is told to. */
final class Relay implements AutoCloseable {
    /** The URL that leads through it. */
    final String url;

    /** While this is set, each new connection is closed at once. */
    volatile boolean refusing;

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Pair> pairs = new CopyOnWriteArrayList<>();
    private final AtomicReference<String> unanswered = new AtomicReference<>();

    Relay(String target) throws IOException {
        int port = URI.create(target.substring("jdbc:".length())).getPort();
        url = target.replace(":" + port, ":" + listener.getLocalPort());
        inBackground(() -> {
            while (true) {
                Pair pair = new Pair(listener.accept(), new Socket(InetAddress.getLoopbackAddress(), port));
                pairs.add(pair);
                if (refusing) {
                    pair.close();
                }
                inBackground(() -> pair.pump(pair.client, pair.server));
                inBackground(() -> pair.pump(pair.server, pair.client));
            }
        });
    }

    private interface Task {
        void run() throws IOException;
    }

    private static void inBackground(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (IOException e) {
                // Closing a socket is how its thread is ended.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private final class Pair {
        final Socket client;
        final Socket server;
        volatile boolean silent;
        volatile boolean losesAnswer;

        Pair(Socket client, Socket server) throws IOException {
            this.client = client;
            this.server = server;
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
        }

        void pump(Socket from, Socket to) throws IOException {
            byte[] bytes = new byte[1 << 16];
            try (from;
                    to) {
                for (int count = from.getInputStream().read(bytes);
                        count >= 0;
                        count = from.getInputStream().read(bytes)) {
                    String text = new String(bytes, 0, count, StandardCharsets.ISO_8859_1);
                    String awaited = unanswered.get();
                    if (awaited != null && text.contains(awaited) && unanswered.compareAndSet(awaited, null)) {
                        losesAnswer = true;
                    } else if (losesAnswer && from.equals(server)) {
                        return;
                    }
                    if (!silent) {
                        to.getOutputStream().write(bytes, 0, count);
                    }
                }
            }
        }

        void close() {
            Sql.closeQuietly(client);
            Sql.closeQuietly(server);
        }
    }

    /** Has the connections that exist carry nothing more, and tells neither end. */
    void silence() {
        pairs.forEach(pair -> pair.silent = true);
    }

    /** Closes the connections that exist. */
    void cut() {
        pairs.forEach(Pair::close);
    }

    /** Delivers the next statement that has some text, and closes its connection in place of the answer. */
    void loseAnswerTo(String text) {
        unanswered.set(text);
    }

    boolean hasLostAnswer() {
        return unanswered.get() == null;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
