package dev.throng.launcher;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/** Where one check stands: its folder, its environment and all that it has run. What goes wrong is an {@link IOException}. */
final class CheckShell {
    private final Map<String, Object> environment = new HashMap<>();
    private final StringBuilder transcript = new StringBuilder();
    private final Path output;
    private Path folder;

    CheckShell(Path folder, Path output) {
        this.folder = folder;
        this.output = output;
    }

    static void expect(boolean holds, String what) throws IOException {
        if (!holds) {
            throw new IOException("Expected " + what);
        }
    }

    String transcript() {
        return transcript.toString();
    }

    void export(String variable, Object value) {
        environment.put(variable, value);
    }

    void enter(String name) throws IOException {
        folder = Files.createDirectories(path(name).normalize());
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    void delete(String name) throws IOException {
        FileTrees.delete(path(name));
    }

    void write(String name, String text) throws IOException {
        Files.writeString(path(name), text + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    void edit(String name, String pattern, String replacement) throws IOException {
        Files.writeString(path(name), Files.readString(path(name)).replaceAll(pattern, replacement));
    }

    String run(Object... command) throws IOException, InterruptedException {
        return prints("", new Subprocess(command));
    }

    /** Runs a command that must succeed and print some text, and returns all that it printed. */
    String prints(String text, Subprocess command) throws IOException, InterruptedException {
        environment.forEach(command::with);
        transcript.append("+ " + command + " (JAVA_HOME=" + environment.get("JAVA_HOME") + ")\n");
        int code = command.in(folder).logTo(output).exitCode();
        String printed = new String(Files.readAllBytes(output), Charset.defaultCharset());
        transcript.append(printed);
        expect(code == 0 && printed.contains(text), text.isEmpty() ? "success." : "success and: " + text);
        return printed;
    }
}
