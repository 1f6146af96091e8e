package dev.throng.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.throng.store.History;
import dev.throng.store.Store;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** What the commands on saves share: a progress bar, and results as sentences or as JSON. */
abstract class SaveCommand extends Subcommand implements Callable<Integer> {
    /** The members of a JSON object. */
    interface Members {
        void write(JsonGenerator json) throws IOException;
    }

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean asJson;

    /** Does the work, and prints the result. */
    abstract void run();

    @Override
    public Integer call() {
        try {
            run();
        } finally {
            out().flush();
        }
        return ExitCode.OK;
    }

    /** Reads a tick of a store, or with null its last. */
    final WorldState read(Store store, @Nullable Long tick) {
        try (ProgressLine bar = progressLine()) {
            History history =
                    store.history().withProgress(bar.stage(tick == null ? "Reading" : "Reading tick " + tick));
            return tick == null ? history.latest() : history.at(tick);
        }
    }

    /** Prints a line. A save can name things anything, so nothing in it gets to control the terminal. */
    final void print(String format, Object... arguments) {
        out().print(CONTROL.matcher(String.format(Locale.ROOT, format, arguments))
                        .replaceAll("?")
                + System.lineSeparator());
    }

    /** Prints an object on a line of its own. */
    final void printJson(Members members) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            members.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out().print(text + "\n");
    }

    static void writeSummary(JsonGenerator json, WorldState state) throws IOException {
        json.writeNumberField("tick", state.tick());
        json.writeNumberField("revision", state.revision());
        json.writeNumberField("entities", state.entityCount());
    }

    /** Saves a state as a new world, and says so. */
    final void create(Store store, WorldState state) {
        store.create(state);
        if (asJson) {
            printJson(json -> writeSummary(json, state));
        } else {
            print("Saved tick %d, with %,d entities, in %s.", state.tick(), state.entityCount(), store);
        }
    }
}
