package dev.throng.store;

import dev.throng.world.SaveException;
import dev.throng.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another process, which opens saves when it is told to. */
final class OtherProgram implements AutoCloseable {
    private final Process process = start(OtherProgram.class);

    OtherProgram() throws IOException {}

    static Process start(Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** Has it open a save, add an entity and close it. Returns the count of entities, or the error. */
    String addTo(Path save) throws IOException {
        return ask("add " + save);
    }

    /** As {@link #addTo}, but it then reads every file of the save, and leaves it open. */
    String hold(Path save) throws IOException {
        return ask("hold " + save);
    }

    private String ask(String line) throws IOException {
        Writer input = process.outputWriter(StandardCharsets.UTF_8);
        input.write(line + "\n");
        input.flush();
        return process.inputReader(StandardCharsets.UTF_8).readLine();
    }

    /** Ends its input, so that its main method returns. */
    int end() throws IOException, InterruptedException {
        process.getOutputStream().close();
        return process.waitFor();
    }

    long pid() {
        return process.pid();
    }

    /** Kills it. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Path save = Path.of(line.substring(line.indexOf(' ') + 1));
            try {
                World world = World.builder().workers(1).store(Store.at(save)).build();
                world.perform((edit, view) -> edit.spawn(new Meadow.Coins(1)));
                int count = world.entityCount();
                if (line.startsWith("add")) {
                    world.close();
                } else {
                    Folders.contents(save);
                }
                System.out.println(count);
            } catch (SaveException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
