package dev.throng.cli;

import dev.throng.json.JsonLines;
import dev.throng.store.Store;
import dev.throng.world.save.WorldState;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Makes a save from JSON Lines. */
@Command(
        name = "import",
        header = "Make a new save from JSON Lines.",
        description = "Nothing is written unless the whole file is sound.")
final class ImportCommand extends SaveCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "What export printed, or - for standard input.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "DIR", description = "The new save. No world may be there yet.")
    private String place = "";

    @Override
    void run() {
        Store store = SavePlace.vacant(place);
        create(store, InputFile.read("export", file, this::parse));
    }

    private WorldState parse(Path path) throws IOException {
        if (path.toString().equals("-")) {
            return JsonLines.read(System.in, "standard input");
        }
        try (InputStream in = Files.newInputStream(path);
                ProgressLine bar = progressLine()) {
            return JsonLines.read(metered(in, Files.size(path), bar.stage("Importing")), path.toString());
        }
    }

    /** A pipe has the size 0, and gets no bar. */
    private static InputStream metered(InputStream source, long size, DoubleConsumer progress) {
        return new FilterInputStream(source) {
            private long done;

            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                int count = super.read(into, from, most);
                done += Math.max(0, count);
                if (size > 0) {
                    progress.accept((double) done / size);
                }
                return count;
            }
        };
    }
}
