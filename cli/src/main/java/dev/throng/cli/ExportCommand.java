package dev.throng.cli;

import dev.throng.json.JsonLines;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints a save as JSON Lines. */
@Command(
        name = "export",
        header = "Print a save as JSON Lines.",
        description = "The output is JSON with or without --json. Importing it gives the same world.")
final class ExportCommand extends SaveCommand {
    @Mixin
    private TickOptions save = new TickOptions();

    @Override
    void run() {
        WorldState state = read(save.store(), save.tick);
        try (ProgressLine bar = progressLine()) {
            JsonLines.write(state, ascii(out()), bar.besideOutput("Exporting"));
        } catch (IOException e) {
            throw new StandardOutput.Failure(e);
        }
    }

    private static OutputStream ascii(PrintWriter text) {
        return new OutputStream() {
            @Override
            public void write(int character) {
                text.write(character);
            }

            @Override
            public void write(byte[] bytes, int from, int count) {
                text.write(new String(bytes, from, count, StandardCharsets.US_ASCII));
            }
        };
    }
}
