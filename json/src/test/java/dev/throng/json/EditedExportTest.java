package dev.throng.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Parent_;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An import is refused with its line, or gives a world that runs. */
class EditedExportTest {
    private static final String EXPORT = """
            {"throng":1,"tick":60,"revision":61,"seconds":1.0,"step":0.02,"nextRealm":2,"slots":3,"capacity":0}
            {"type":"throng.Timer","fields":[{"name":"due","kind":"double"},{"name":"period","kind":"double"},\
            {"name":"inSeconds","kind":"boolean"},{"name":"serial","kind":"long"}]}
            {"realm":1,"asleep":true,"sleptAtTick":30,"sleptAtSeconds":0.5}
            {"entity":"0v1","realm":0,"components":{"throng.Timer":{"due":1.5,"period":0.25,"inSeconds":true}}}
            {"entity":"1v1","realm":1,"components":{"throng.Timer":{"due":31,"period":3}}}
            {"free":["2v1"]}
            {"end":true}
            """;

    private static WorldState read(String text) throws IOException {
        return JsonLines.read(Zoo.stream(text), "w.jsonl");
    }

    private static void assertRefused(String text, int line, String field) {
        assertThatThrownBy(() -> read(text)).isInstanceOfSatisfying(JsonInputException.class, e -> {
            assertThat(e.line()).isEqualTo(line);
            assertThat(e.field()).endsWith(field);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seconds":1.0        | Infinity            | 1 | seconds
            "seconds":1.0        | NaN                 | 1 | seconds
            "seconds":1.0        | 1e300               | 1 | seconds
            "seconds":1.0        | 1e9                 | 4 | due
            "step":0.02          | "Infinity"          | 1 | step
            "step":0.02          | -1                  | 1 | step
            "tick":60            | 9007199254740992    | 1 | tick
            "revision":61        | 9223372036854775807 | 1 | revision
            "nextRealm":2        | 2147483647          | 1 | nextRealm
            "slots":3            | 134217728           | 1 | slots
            "capacity":0         | 1                   | 1 | capacity
            "sleptAtTick":30     | -1                  | 3 | sleptAtTick
            "sleptAtTick":30     | 61                  | 3 | sleptAtTick
            "sleptAtSeconds":0.5 | -Infinity           | 3 | sleptAtSeconds
            "sleptAtSeconds":0.5 | NaN                 | 3 | sleptAtSeconds
            "sleptAtSeconds":0.5 | 2                   | 3 | sleptAtSeconds
            "due":1.5            | NaN                 | 4 | due
            "due":1.5            | -Infinity           | 4 | due
            "period":0.25        | NaN                 | 4 | period
            "period":0.25        | Infinity            | 4 | period
            "period":0.25        | -0.25               | 4 | period
            "period":0.25        | 1e-9                | 4 | period
            "period":3           | 0.001               | 5 | period
            "due":31             | -1e7                | 5 | due
            "entity":"1v1"       | "100000000v1"       | 5 | entity
            "free":["2v1"]       | ["100000000v1"]     | 6 | free[0]
            """)
    void aValueThatWouldStopAWorldIsRefused(String member, String value, int line, String field) {
        assertRefused(EXPORT.replace(member, member.substring(0, member.indexOf(':') + 1) + value), line, field);
    }

    @Test
    void overdueFiringsAreCountedOverAllTimersAndByTheirRealmsClocks() throws IOException {
        String late = EXPORT.replace("\"tick\":60", "\"tick\":1000000000").replace("\"due\":1.5", "\"due\":-150000");
        assertThat(read(late).entityCount()).isEqualTo(2);
        assertRefused(late.replace("\"due\":31", "\"due\":-1800000"), 5, "due");
    }

    @Test
    void aCapacityThatNoHeapHoldsIsRefused() {
        String fields = IntStream.range(0, 1000)
                .mapToObj(i -> "{\"name\":\"f" + i + "\",\"kind\":\"long\"}")
                .collect(Collectors.joining(","));
        assertRefused(
                EXPORT.replace("\"capacity\":0", "\"capacity\":134217728") + "{\"type\":\"Wide\",\"fields\":[" + fields
                        + "]}{\"entity\":\"new\",\"components\":{\"Wide\":{}}}",
                1,
                "capacity");
    }

    @Test
    void anEditorsSchemaKeyChangesNothing() throws IOException {
        String key = "\"$schema\":\"export.schema.json\"";
        for (String text : List.of("{" + key + "}\n" + EXPORT, "{" + key + "," + EXPORT.substring(1))) {
            assertThat(read(text).view().hash()).isEqualTo(read(EXPORT).view().hash());
        }
    }

    private static String zoo() throws IOException {
        try (World world = Zoo.builder().build()) {
            world.apply(commands -> commands.sendOn(commands.everySeconds(0.25), new Zoo.Roar(1)));
            IntStream.range(0, 7).forEach(tick -> world.tick(0.1f));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            JsonLines.write(WorldState.of(world), out);
            return out.toString(StandardCharsets.US_ASCII);
        }
    }

    @Test
    void theFamiliesOfAnOlderExportAreReadUnlessTheyDisagree() throws IOException {
        String text = """
                {"throng":1}
                {"type":"throng.Family","storage":"sparse","fields":[{"name":"parent","kind":"entity"},\
                {"name":"firstChild","kind":"entity"},{"name":"nextSibling","kind":"entity"}]}
                {"entity":"0v1","components":{"throng.Family":{"firstChild":"2v1"}}}
                {"entity":"1v1","components":{"throng.Family":{"parent":"0v1","nextSibling":%s}}}
                {"entity":"2v1","components":{"throng.Family":{"parent":"0v1","nextSibling":%s}}}
                {"end":true}
                """;
        long parent = 1L << 32;
        try (World world = read(text.formatted("null", "\"1v1\"")).view()) {
            assertThat(world.backlinks(Parent_.ENTITY)
                            .holders(parent, new LongList())
                            .toArray())
                    .containsExactly(parent + 2, parent + 1);
        }
        for (String wrong : List.of(
                text.formatted("null", "null"),
                text.formatted("\"2v1\"", "\"1v1\""),
                text.formatted("\"7v1\"", "\"1v1\""))) {
            assertThatThrownBy(() -> read(wrong))
                    .isInstanceOf(JsonInputException.class)
                    .hasMessageContaining("relatives");
        }
    }

    @Test
    void aReaderThatIsGivenTwiceIsRefused() throws IOException {
        String text = zoo();
        int end = (int) text.lines().count();
        assertRefused(
                text
                        + text.lines()
                                .filter(line -> line.startsWith("{\"reader"))
                                .findFirst()
                                .orElseThrow(),
                end + 1,
                "");
    }

    @Test
    void anyOfTheEnginesNumbersAtAnyExtremeIsRefusedOrRunsOn() throws IOException {
        String text = zoo();
        List<MatchResult> numbers = Pattern.compile("\"(?:tick|revision|seconds|step|seed|timersStarted|nextRealm|slots"
                        + "|sleptAt\\w+|due|period|serial|passed)\":([^,}]+)")
                .matcher(text)
                .results()
                .toList();
        int ran = 0;
        for (MatchResult number : numbers) {
            for (String value :
                    "NaN Infinity -Infinity -1e300 -1 0 1e-300 1 2147483646 4e15 4e18 3e38 1e300".split(" ", -1)) {
                WorldState state;
                try {
                    state = read(text.substring(0, number.start(1)) + value + text.substring(number.end(1)));
                } catch (JsonInputException e) {
                    assertThat(e.line()).as(e.getMessage()).isPositive();
                    continue;
                }
                try (World world = Zoo.builder().startFrom(state).build()) {
                    world.realms().wake(1);
                    world.realms().create();
                    IntStream.range(0, 5).forEach(tick -> world.tick(0.1f));
                    WorldState.of(world).validate();
                    ran++;
                }
            }
        }
        assertThat(ran).isGreaterThan(50);
    }
}
