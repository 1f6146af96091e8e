package dev.throng.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the launcher itself says. It goes to standard error, since standard output belongs to the command. */
final class Messages {
    private Messages() {}

    static void say(String message) {
        System.err.println("throng: " + message);
    }

    static void show(Path log) throws IOException {
        Files.copy(log, System.err);
    }
}
