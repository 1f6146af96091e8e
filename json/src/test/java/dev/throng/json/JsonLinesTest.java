package dev.throng.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.OnDeath;
import dev.throng.world.Prefab;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.SystemSpec;
import dev.throng.world.runtime.Visit;
import dev.throng.world.save.SavedEntity;
import dev.throng.world.save.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
    private static final String HEADER = """
            {"throng":1}
            {"type":"Spot","fields":[{"name":"x","kind":"float"},{"name":"n","kind":"byte"},{"name":"to","kind":"entity"},\
            {"name":"mood","kind":"enum","constants":["CALM","WILD"]},{"name":"big","kind":"long"}]}
            """;
    private static final String END = "\n{\"end\":true}\n";

    private static String export(WorldState state) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonLines.write(state, out);
        return out.toString(StandardCharsets.US_ASCII);
    }

    private static WorldState read(String text) throws IOException {
        return JsonLines.read(Zoo.stream(text), "w.jsonl");
    }

    private static World reopen(String text) throws IOException {
        return Zoo.builder().startFrom(read(text)).build();
    }

    private static World after(int ticks) {
        World world = Zoo.builder().build();
        IntStream.range(0, ticks).forEach(tick -> world.tick(0.1f));
        return world;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 22, 39})
    void anImportedWorldRunsOnAsTheFirstDoes(int ticks) throws IOException {
        try (World first = after(ticks)) {
            String text = export(WorldState.of(first));
            assertThat(export(read(text))).isEqualTo(text);
            try (World second = reopen(text)) {
                for (int tick = 0; tick < 30; tick++) {
                    assertThat(second.hash()).isEqualTo(first.hash());
                    first.tick(0.1f);
                    second.tick(0.1f);
                }
                assertThat(second.spawn()).isEqualTo(first.spawn());
            }
        }
    }

    @Property(tries = 200, seed = "1")
    void anyBitsComeBack(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        long bits = random.nextLong() >> random.nextInt(16);
        // An exponent of all ones, a quarter of the time, makes NaNs of every kind.
        boolean nan = random.nextInt(4) == 0;
        int floatBits = random.nextInt() | (nan ? 0x7F800000 : 0);
        long doubleBits = random.nextLong() | (nan ? 0x7FFL << 52 : 0);
        char[] name = new char[8];
        IntStream.range(0, name.length)
                .forEach(i ->
                        name[i] = (char) (random.nextBoolean() ? 0xD800 + random.nextInt(0x800) : random.nextInt(300)));
        Zoo.Odd odd = new Zoo.Odd(
                nan,
                (byte) bits,
                (short) bits,
                name[0],
                (int) bits,
                bits,
                Float.intBitsToFloat(floatBits),
                Double.longBitsToDouble(doubleBits));
        Zoo.Animal animal =
                new Zoo.Animal(new String(name), Zoo.Diet.FISH, Set.of(), bits, List.of(), new Zoo.Point(0, 0));
        try (World first = World.builder().workers(1).build()) {
            long entity = first.spawn(odd, animal);
            try (World second = read(export(WorldState.of(first))).view()) {
                Zoo.Odd back = second.get(entity, Zoo_Odd_.TYPE);
                assertThat(back).isEqualTo(odd);

                assertThat(second.get(entity, Zoo_Animal_.TYPE)).isEqualTo(animal);
            }
        }
    }

    @Test
    void oddValuesAreWrittenAsStrictJson() throws IOException {
        try (World world = World.builder().workers(1).build()) {
            world.spawn(
                    new Zoo.Odd(true, (byte) -1, (short) 2, '\uD800', 3, Long.MAX_VALUE, -0f, Double.NaN),
                    new Zoo.Herd(
                            new long[] {0, 1L << 32},
                            List.of(Double.NEGATIVE_INFINITY, Double.MIN_VALUE),
                            List.of('é')));
            String text = export(WorldState.of(world));

            assertThat(text.lines()).contains("""
                    {"entity":"0v1","realm":0,"components":{\
                    "Herd":{"members":[null,"0v1"],"weights":["-Infinity",4.9E-324],"brands":["\\u00E9"]},\
                    "Odd":{"z":true,"b":-1,"s":2,"c":"\\uD800","i":3,"l":"9223372036854775807","f":-0.0,"d":"NaN"}}}""");
            assertThat(read(text).view().hash()).isEqualTo(world.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatEditorsMakeOfIt(String encoding) throws IOException {
        try (World world = after(9)) {
            String edited = "\uFEFF// mine\r\n"
                    + export(WorldState.of(world)).replace("}\n", ",}\r\n\r\n").replace(",\"", ",\r\n  \"");

            assertThat(JsonLines.read(new ByteArrayInputStream(edited.getBytes(Charset.forName(encoding))), "w")
                            .view()
                            .hash())
                    .isEqualTo(world.hash());
        }
    }

    @Test
    void takesHandEdits() throws IOException {
        WorldState state = read(HEADER + """
                {"entity":"new","components":{"Spot":{"x":-0,"n":1e2,"big":9007199254740993}},"disabled":["Spot"]}
                {"end":true}
                {"components":{"Spot":{"to":"9v9","x":NaN,"mood":"WILD"}},"realm":3,"entity":"4v2"}
                {"free":["6v1"]}
                """);

        assertThat(state.entity((2L << 32) | 4))
                .isEqualTo(new SavedEntity(
                        (2L << 32) | 4,
                        3,
                        Map.of(
                                "Spot",
                                Map.of("x", Float.NaN, "n", (byte) 0, "to", (9L << 32) | 9, "mood", "WILD", "big", 0L)),
                        Set.of(),
                        Set.of()));
        assertThat(state.entity((1L << 32) | 7))
                .isEqualTo(new SavedEntity(
                        (1L << 32) | 7,
                        0,
                        Map.of(
                                "Spot",
                                Map.of("x", -0f, "n", (byte) 100, "to", 0L, "mood", "CALM", "big", 9007199254740993L)),
                        Set.of("Spot"),
                        Set.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"entity":"0v1","components":{"Spto":{}}}             | components.Spto      | nearest is "Spot"
            {"entity":"0v1","components":{"Spot":{"mod":1}}}      | components.Spot.mod  | nearest is "mood"
            {"entity":"0v1","components":{"Spot":{"mood":"wild"}}}| components.Spot.mood | nearest is "WILD"
            {"entity":"0v1","components":{"Spot":{"n":128}}}      | components.Spot.n    | from -128 to 127
            {"entity":"0v1","components":{"Spot":{"n":1.5}}}      | components.Spot.n    | whole number
            {"entity":"0v1","components":{"Spot":{"big":1e999999999}}} | components.Spot.big | whole number
            {"entity":"0v1","components":{"Spot":{"x":1e39}}}     | components.Spot.x    | fits a float
            {"entity":"0v1","components":{"Spot":{"x":"1,5"}}}    | components.Spot.x    | found "1,5"
            {"entity":"0v1","components":{"Spot":{"x":null}}}     | components.Spot.x    | found null
            {"entity":"0v1","components":{"Spot":{"x":1,"x":2}}}  | components.Spot.x    | line 3 too
            {"entity":"0v1","components":{"Spot":{"to":7}}}       | components.Spot.to   | 412v3
            {"entity":"0v1","disabled":["Spot"]}                  | disabled[0]          | no component
            {"entity":"0v1","compnents":{}}                       | compnents            | nearest is "components"
            {"entiy":"0v1","realm":0}                             | entiy                | nearest is "entity"
            {"entity":"0v1","realm":null}                         | realm                | found null
            {"entity":"0v0"}                                      | ''                   | none cannot be an entity
            {"entity":"0v1"} {"entity":"0v2"}                     | ''                   | used twice
            {"entity":"0v1" "realm":0}                            | ''                   | malformed
            {"type":"T","fields":[{"name":"a","kind":"flaot"}]}   | fields[0].kind       | nearest is "float"
            {"singleton":"Spot"}                                  | ''                   | not a singleton
            {"throng":1}                                          | ''                   | second export
            {"throng":2,"novelty":0}                              | throng               | format 2
            """)
    void aMistakeIsNamedWithItsLineAndField(String line, String field, String words) {
        assertThatThrownBy(() -> read(HEADER + line + END))
                .isInstanceOfSatisfying(JsonInputException.class, e -> {
                    assertThat(e.line()).isEqualTo(3);
                    assertThat(e.field()).isEqualTo(field);
                })
                .hasMessageStartingWith("w.jsonl, line 3")
                .hasMessageContaining(words);
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        String text = (HEADER + "{\"entity\":\"0v1\",\"components\":{\"Spot\":{\"x\":12}}}" + END).strip();
        assertThat(read(text).entityCount()).isOne();
        for (int length = 0; length < text.length(); length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(JsonInputException.class);
        }
    }

    @Test
    void aValueThatTheProgramCannotIndexIsRefusedWhenItOpens() throws IOException {
        try (World world = after(0)) {
            WorldState edited = read(export(WorldState.of(world)).replace("\"number\":1}", "\"number\":2}"));
            assertThatThrownBy(() -> Zoo.builder()
                            .types(Zoo_Chip_.TYPE)
                            .startFrom(edited)
                            .build())
                    .isInstanceOf(SaveException.class)
                    .hasMessageContaining("Chip.number is unique");
        }
    }

    @Test
    void aCycleOfParentsIsRefused() throws IOException {
        try (World world = after(0)) {
            String text = export(WorldState.of(world))
                    + "{\"entity\":\"90v1\",\"components\":{\"throng.Parent\":{\"entity\":\"91v1\"}}}\n"
                    + "{\"entity\":\"91v1\",\"components\":{\"throng.Parent\":{\"entity\":\"90v1\"}}}";
            assertThatThrownBy(() -> read(text))
                    .isInstanceOf(JsonInputException.class)
                    .hasMessageContaining("its own ancestor");
        }
    }

    @Test
    void deletingAParentsLineDeletesItsChild() throws IOException {
        try (World world = after(0)) {
            String text = export(WorldState.of(world)).replaceFirst("(?m)^\\{\"entity\":\"0v1\".*", "");
            try (World edited = Zoo.builder().startFrom(read(text)).build()) {
                assertThat(edited.entityCount()).isEqualTo(world.entityCount() - 2);
                assertThat(edited.isAlive(world.hierarchy().firstChild(1L << 32)))
                        .isFalse();
            }
        }
    }

    @Test
    void whoHearsOfARemovalAndInWhichRealmComesBack() throws IOException {
        ComponentType<?> lamp = ComponentType.builder("Lamp").build();
        List<String> heard = new ArrayList<>();
        WorldBuilder builder = World.builder()
                .systems(SystemSpec.each("Pair.on", setup -> (from, to) -> {}).added(lamp));
        for (String name : List.of("Pair.off", "Alone.off")) {
            builder.systems(SystemSpec.eachRemoved(name, lamp, setup -> {
                Visit visit = setup.visit();
                return (from, to) -> heard.add(name + " in " + visit.realm());
            }));
        }
        World first = builder.build();
        first.destroy(first.spawnIn(first.realms().create(), Prefab.of().with(lamp)));

        builder.startFrom(read(export(WorldState.of(first)))).build().tick(1);

        assertThat(heard).containsExactly("Alone.off in 1");
    }

    @Test
    void linksKeepTheirPolicyAndAnEditedOneToNobodyIsDealtWith() throws IOException {
        Field<long[]> keeper = Field.ofEntity("keeper").link(OnDeath.REMOVE);
        ComponentType<Map<String, Object>> kept =
                ComponentType.builder("Kept").fields(keeper).build();
        World world = World.builder().build();
        long first = world.spawn();
        long second = world.spawn();
        world.add(first, kept, Map.of("keeper", second));
        world.add(second, kept, Map.of("keeper", first));
        String text = export(WorldState.of(world));
        assertThat(text).contains("\"onDeath\":\"remove\"");

        World edited = World.builder()
                .startFrom(read(text.replace("\"keeper\":\"0v1\"", "\"keeper\":\"9v1\"")))
                .build();
        assertThat(edited.typesOf(second)).isEmpty();
        assertThat(edited.backlinks(keeper).first(second)).isEqualTo(first);
        assertThatThrownBy(() -> read(text.replace("\"entity\",", "\"long\",")))
                .isInstanceOf(JsonInputException.class)
                .hasMessageContaining("only entities");
    }
}
