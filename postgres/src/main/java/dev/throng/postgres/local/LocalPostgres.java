package dev.throng.postgres.local;

import dev.throng.postgres.Database;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A server in a temporary folder, on a free port of the loopback address, behind a random password. It stops and its data
 * is deleted when it is closed, or when this JVM ends in any way. For root, it runs as the user {@code nobody}.
 */
public final class LocalPostgres implements AutoCloseable {
    private static final String USER = "throng";
    private static final String UNPRIVILEGED = "nobody";
    private static final int PORT_ATTEMPTS = 3;

    /** Waits for its input to close, which even a killed JVM does. The arguments are the folder, and how to stop. */
    private static final String CLEANUP_SCRIPT =
            "trap '' HUP INT TERM; read -r _; folder=$1; shift; \"$@\"; rm -rf \"$folder\"";

    private final Installation installation;
    private final Path folder = Files.createTempDirectory("throng-postgres");
    private final String password = UUID.randomUUID().toString();
    private final Process cleanupProcess;
    private int port;

    private LocalPostgres(Installation installation) throws IOException {
        this.installation = installation;
        List<String> command = new ArrayList<>(List.of("sh", "-c", CLEANUP_SCRIPT, "sh", folder.toString()));
        command.addAll(stopCommand());
        cleanupProcess = new ProcessBuilder(command)
                .directory(new File("/"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Makes a database and returns once it takes connections. */
    public static LocalPostgres start(Installation installation) throws IOException {
        LocalPostgres server = new LocalPostgres(installation);
        try {
            server.create();
            server.startOnFreePort();
            return server;
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private void create() throws IOException {
        Path secret = Files.writeString(folder.resolve("password"), password);
        if (Programs.isRoot()) {
            for (Path each : List.of(secret, folder)) {
                Files.setOwner(
                        each,
                        each.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(UNPRIVILEGED));
            }
        }
        Programs.run(command(
                "initdb",
                "-U",
                USER,
                "-A",
                "scram-sha-256",
                "--pwfile=" + secret,
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync"));
        Files.delete(secret);
    }

    /** Another program can take a port between our finding it and the server's binding it. */
    private void startOnFreePort() throws IOException {
        for (int attempt = 1; ; attempt++) {
            try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = probe.getLocalPort();
            }
            try {
                restart();
                return;
            } catch (IOException e) {
                if (attempt == PORT_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>();
        if (Programs.isRoot()) {
            String path = System.getenv().getOrDefault("PATH", "") + ":/usr/sbin:/sbin";
            command.addAll(Programs.find("runuser", path)
                    .map(runuser -> List.of(runuser.toString(), "-u", UNPRIVILEGED, "--"))
                    .orElse(List.of("sudo", "-n", "-u", UNPRIVILEGED)));
        }
        command.addAll(List.of(
                installation.bin().resolve(program).toString(),
                "-D",
                folder.resolve("data").toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    private List<String> stopCommand() {
        return command("pg_ctl", "-w", "-m", "immediate", "stop");
    }

    /** Returns its JDBC URL, which does not hold the password. */
    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=" + USER;
    }

    /** Returns the password, to give to other processes as {@code PGPASSWORD}. */
    public String password() {
        return password;
    }

    /** Returns its database, with the password. */
    public Database database() {
        return Database.at(url()).withPassword(password);
    }

    /** Stops the server as a crash would, with no checkpoint. */
    public void crash() throws IOException {
        Programs.run(stopCommand());
    }

    /** Starts the server again after {@link #crash}, on the same port, and returns once it has recovered. */
    public void restart() throws IOException {
        Path log = folder.resolve("log");
        try {
            Programs.run(command(
                    "pg_ctl",
                    "-w",
                    "-t",
                    "120",
                    "-l",
                    log.toString(),
                    "-o",
                    "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories=",
                    "start"));
        } catch (IOException e) {
            throw new IOException("PostgreSQL did not start. " + e.getMessage() + " " + Programs.tail(log), e);
        }
    }

    @Override
    public void close() throws IOException {
        cleanupProcess.getOutputStream().close();
        cleanupProcess.onExit().join();
    }
}
