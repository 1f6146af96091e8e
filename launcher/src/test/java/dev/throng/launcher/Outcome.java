package dev.throng.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** What a command printed, and its exit code. */
record Outcome(int exitCode, String out, String err) {
    static Outcome of(Process process) throws IOException, InterruptedException {
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }
}
