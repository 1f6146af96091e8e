package dev.throng.cli;

import dev.throng.collections.Handles;
import dev.throng.store.Difference;
import dev.throng.store.Store;
import dev.throng.world.Entity;
import dev.throng.world.save.WorldState;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists what differs between two ticks of a save. */
@Command(
        name = "diff",
        header = "List what differs between two ticks of a save.",
        description = "Prints one line for each difference, and nothing if there is none.")
final class DiffCommand extends SaveCommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The save.")
    private String place = "";

    @Parameters(index = "1", paramLabel = "A", description = "The tick to compare from.")
    private long from;

    @Parameters(index = "2", paramLabel = "B", description = "The tick to compare to.")
    private long to;

    @Override
    void run() {
        Store store = SavePlace.at(place);
        WorldState before = read(store, from);
        WorldState after = read(store, to);
        DifferenceSide old = new DifferenceSide(before);
        DifferenceSide now = new DifferenceSide(after);
        try (ProgressLine bar = progressLine()) {
            Difference.between(
                    before,
                    after,
                    each -> print(each, old.toJson(each, each.before()), now.toJson(each, each.after())),
                    bar.besideOutput("Comparing"));
        }
    }

    private void print(Difference difference, @Nullable String before, @Nullable String after) {
        String kind = difference.kind().name().toLowerCase(Locale.ROOT);
        String entity = difference.entity() == Entity.NONE ? null : Handles.toString(difference.entity());
        if (asJson) {
            printJson(json -> {
                json.writeStringField("kind", kind);
                json.writeStringField("entity", entity);
                json.writeStringField("component", difference.component().isEmpty() ? null : difference.component());
                json.writeStringField("field", difference.field().isEmpty() ? null : difference.field());
                json.writeFieldName("before");
                json.writeRawValue(String.valueOf(before));
                json.writeFieldName("after");
                json.writeRawValue(String.valueOf(after));
            });
            return;
        }
        String subject = switch (difference.kind()) {
            case SPAWNED, DESTROYED -> "";
            case MOVED -> "realm ";
            case TOGGLED -> difference.component() + " enabled ";
            case ADDED, REMOVED -> difference.component() + " ";
            case CHANGED -> difference.component() + "." + difference.field() + " ";
        };
        String values = Stream.of(before, after).filter(Objects::nonNull).collect(Collectors.joining(" -> "));
        print("%-9s %s %s%s", kind, entity == null ? "world" : entity, subject, values);
    }
}
