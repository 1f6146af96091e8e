package dev.throng.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A {@code cluster-node} in a JVM of its own, which ends when this one does. */
final class NodeProcess {
    private static final int FIRST_JDK_TO_WARN_OF_UNSAFE = 24;
    private static final int LINES_KEPT = 12;

    private final Process process;
    private final Deque<String> lastLines = new ArrayDeque<>();
    private volatile String address = "";

    NodeProcess(List<String> arguments, Map<String, String> environment) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        if (Runtime.version().feature() >= FIRST_JDK_TO_WARN_OF_UNSAFE) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        // Several JVMs share this machine, and on a few cores their optimising compilers would starve the zones.
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Throng.class.getName(),
                "cluster-node",
                "--port=0",
                "--until-input-ends"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        process = builder.start();
        inBackground(() -> process.inputReader().lines().forEach(this::hear));
    }

    /** What the node itself calls. The end of the JVM that started it closes its input. */
    static void haltWhenInputEnds() {
        inBackground(() -> {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                // An input that has broken has ended too.
            }
            Runtime.getRuntime().halt(1);
        });
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        // Killing a process closes its output under the reader.
        thread.setUncaughtExceptionHandler((failed, cause) -> {});
        thread.start();
    }

    private synchronized void hear(String line) {
        if (address.isEmpty() && line.matches("127\\.0\\.0\\.1:\\d+")) {
            address = line;
        }
        lastLines.add(line);
        if (lastLines.size() > LINES_KEPT) {
            lastLines.remove();
        }
    }

    /** Returns its address, or "" until it has said it. */
    String address() {
        return address;
    }

    synchronized void checkAlive() throws IOException {
        if (!process.isAlive()) {
            throw new IOException("A node ended with exit code " + process.exitValue() + ". Its last words: "
                    + String.join("\n", lastLines));
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }
}
