package dev.throng.benchmarks.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Lets several JVMs run one iteration each in turn, while the others sleep. A shared machine changes speed from second
 * to second, and this way a change meets all contenders alike.
 */
final class Turns implements AutoCloseable {
    /** The property that tells a fork the port. */
    static final String PORT = "throng.bench.turns";

    private final ServerSocket door;
    private final List<Socket> players = new CopyOnWriteArrayList<>();

    Turns() {
        try {
            door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new BenchmarkException("Cannot listen on the loopback address: " + e.getMessage(), e);
        }
    }

    int port() {
        return door.getLocalPort();
    }

    /** Waits until all are ready, and gives each so many turns. It ends early if one leaves, or this is closed. */
    void deal(int count, int rounds) {
        try {
            while (players.size() < count) {
                players.add(door.accept());
            }
            for (int turn = 0; turn < count * (rounds + 1); turn++) {
                Socket player = players.get(turn % count);
                if (turn >= count) {
                    player.getOutputStream().write(0);
                }
                if (player.getInputStream().read() < 0) {
                    return;
                }
            }
        } catch (IOException e) {
            // A fork has failed, and its own report says why.
        }
    }

    @Override
    public void close() {
        release();
    }

    /** Lets everybody run freely. */
    void release() {
        try {
            door.close();
            for (Socket player : players) {
                player.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A fork's side. */
    static final class Player {
        private @Nullable Integer port;
        private @Nullable Socket socket;

        /** With no port, the fork runs alone and never waits. */
        Player(@Nullable Integer port) {
            this.port = port;
        }

        /** Ends this fork's turn, and waits for its next one or for the end of the last round. */
        void pass() {
            try {
                if (port != null) {
                    socket = socket == null ? new Socket(InetAddress.getLoopbackAddress(), port) : socket;
                    socket.getOutputStream().write(0);
                    port = socket.getInputStream().read() < 0 ? null : port;
                }
            } catch (IOException e) {
                // Another fork has failed. Failing too would hide its report.
                port = null;
            }
        }
    }
}
