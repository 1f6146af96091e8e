package dev.throng.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Entity;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    private static final String ZOO = """
            {
              // A prefab may come before the one that it is made from.
              "prefabs": {
                "cub": {"prefab": "lion", "without": ["Age"], "components": {"Animal": {"home.y": 9}, "Tame": {}}},
                "lion": {"components": {
                  "Animal": {"diet": "MEAT", "tried": ["FISH", "MEAT"], "meals": [1, 2], "home": {"x": 3, "y": 4}},
                  "Age": {"years": 8}, "Sprite": {"frame": 2}}},
              },
              "realms": ["pen"],
              "singletons": {"Office": {"takings": "9223372036854775807", "keeper": "ann"}},
              "entities": [
                {"name": "leo", "prefab": "lion", "realm": "pen", "components": {"Animal": {"name": "Léo", "friend": "ann"}},
                 "children": [{"name": "kit", "prefab": "cub", "disabled": ["Tame"]}]},
                {"name": "ann", "components": {"Herd": {"members": ["kit", null, "ann"]}, "Position": {"x": 1.5}}},
                {"name": "collar", "parent": "leo"}
              ]
            }
            """;

    private static Level read(String text) throws IOException {
        return Zoo.LEVELS.read(Zoo.stream(text), "zoo.json");
    }

    private static WorldBuilder builder() {
        return World.builder().workers(1);
    }

    private static Zoo.Animal lion(String name, long friend, float y) {
        return new Zoo.Animal(
                name, Zoo.Diet.MEAT, Set.of(Zoo.Diet.FISH, Zoo.Diet.MEAT), friend, List.of(1, 2), new Zoo.Point(3, y));
    }

    @Test
    void eachSpawningMakesWhatTheFileSays() throws IOException {
        Level level = read(ZOO);
        try (World world = builder().build()) {
            for (int copy = 1; copy <= 2; copy++) {
                Level.Spawned zoo = level.spawn(world);
                long leo = zoo.entity("leo");
                long kit = zoo.entity("kit");
                long ann = zoo.entity("ann");

                assertThat(zoo.entities()).containsExactly(leo, kit, ann, zoo.entity("collar"));
                assertThat(world.get(leo, Zoo_Animal_.TYPE)).isEqualTo(lion("Léo", ann, 4));
                assertThat(world.get(kit, Zoo_Animal_.TYPE)).isEqualTo(lion("", Entity.NONE, 9));
                assertThat(world.get(kit, Zoo_Sprite_.TYPE).frame()).isEqualTo(2);
                assertThat(world.has(kit, Zoo_Age_.TYPE)).isFalse();
                assertThat(world.has(kit, Zoo_Tame_.TYPE) && !world.isEnabled(kit, Zoo_Tame_.TYPE))
                        .isTrue();
                assertThat(world.get(ann, Zoo_Herd_.TYPE).members()).containsExactly(kit, Entity.NONE, ann);
                assertThat(world.get(ann, Zoo_Position_.TYPE)).isEqualTo(new Zoo.Position(1.5f, 0));
                assertThat(world.singleton(Zoo_Office_.TYPE)).isEqualTo(new Zoo.Office(Long.MAX_VALUE, ann));
                assertThat(world.hierarchy().firstChild(leo)).isEqualTo(kit);
                assertThat(world.hierarchy().nextSibling(kit)).isEqualTo(zoo.entity("collar"));
                assertThat(zoo.realm("pen")).isEqualTo(copy);
                assertThat(LongStream.of(zoo.entities()).mapToInt(world.realms()::of))
                        .containsExactly(copy, copy, 0, copy);
            }
        }
    }

    @Test
    void prefabsServeCodeAndOtherFilesAndALevelCanFillANewWorld() throws IOException {
        Level library = read(ZOO);
        Level level = Zoo.LEVELS
                .withPrefabsOf(library)
                .read(Zoo.stream("{\"entities\": [{\"prefab\": \"cub\"}]}"), "other.json");
        try (World world = builder()
                .onCreate(fresh -> level.spawnIn(fresh, fresh.realms().create()))
                .build()) {
            assertThat(world.realms().of(1L << 32)).isOne();
            assertThat(world.get(1L << 32, Zoo_Animal_.TYPE)).isEqualTo(lion("", Entity.NONE, 9));
            assertThat(world.get(world.spawn(library.prefab("lion")), Zoo_Age_.TYPE)
                            .years())
                    .isEqualTo(8);
        }
        assertThat(level.prefabNames()).containsExactly("cub", "lion");
        assertThatThrownBy(() -> level.prefab("loin")).hasMessageContaining("nearest is \"lion\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "Position"        | "Positon"         | 14 | entities[1].components.Positon           | nearest is "Position"
            "friend"          | "freind"          | 12 | entities[0].components.Animal.freind     | nearest is "friend"
            "friend": "ann"   | "friend": "anne"  | 12 | entities[0].components.Animal.friend     | nearest is "ann"
            "kit", null       | "kid", null       | 14 | entities[1].components.Herd.members[0]   | nearest is "kit"
            "prefab": "cub"   | "prefab": "cup"   | 13 | entities[0].children[0].prefab           | nearest is "cub"
            "realm": "pen"    | "realm": "Pen"    | 12 | entities[0].realm                        | nearest is "pen"
            "parent": "leo"   | "parent": "collar"| 15 | entities[2]                              | own ancestor
            "name": "collar"  | "name": "kit"     | 15 | entities[2].name                         | line 13
            "diet": "MEAT"    | "diet": "MEET"    | 6  | prefabs.lion.components.Animal.diet      | nearest is "MEAT"
            "diet": "MEAT"    | "friend": "ann"   | 6  | prefabs.lion.components.Animal.friend    | names only its own entities
            "diet": "MEAT"    | "home.x": 1       | 6  | prefabs.lion.components.Animal.home.x    | line 6 too
            "lion": {         | '"lion": {"prefab": "cub",' | 5 | prefabs.lion.prefab             | from itself
            "years": 8        | "years": -8       | 7  | prefabs.lion.components.Age              | cannot be negative
            "frame": 2        | "image": 2        | 7  | prefabs.lion.components.Sprite.image     | holds an object
            ["Age"]           | ["Aeg"]           | 4  | prefabs.cub.without[0]                   | nearest is "Age"
            "Office"          | "Offices"         | 10 | singletons.Offices                       | nearest is "Office"
            "entities"        | "entitys"         | 11 | entitys                                  | nearest is "entities"
            "x": 1.5          | "x": 1,5          | 14 | ''                                       | malformed
            """)
    void aMistakeIsNamedWithItsLineAndField(String right, String wrong, int line, String field, String words) {
        assertThatThrownBy(() -> read(ZOO.replace(right, wrong)))
                .isInstanceOfSatisfying(JsonInputException.class, e -> {
                    assertThat(e.line()).isEqualTo(line);
                    assertThat(e.field()).isEqualTo(field);
                })
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"components": {"Chip": {"number": 1}}}      | 0  | Chip.number is unique
            {"components": {"Chip": {"number": 2}}}      | 3  | Chip.number is unique
            {"components": {"Position": {"x": "NaN"}}}   | 4  | cannot hold NaN
            {}, {}, {}                                   | 4  | room for only 3
            """)
    void whatTheWorldRefusesChangesNothing(String entity, int line, String words) throws IOException {
        Level level = read("""
                {"realms": ["pen"], "singletons": {"Office": {"takings": 5}},
                 "entities": [
                  {"realm": "pen", "components": {"Chip": {"number": 2}}},
                  %s]}
                """.formatted(entity));
        try (World world = builder()
                .capacity(4)
                .space(SpaceSpec.at(Zoo_Position_.X, Zoo_Position_.Y))
                .build()) {
            world.spawn(new Zoo.Chip(1));
            long hash = world.hash();

            assertThatThrownBy(() -> level.spawn(world))
                    .isInstanceOfSatisfying(
                            JsonInputException.class, e -> assertThat(e.line()).isEqualTo(line))
                    .hasMessageContaining(words);
            assertThat(world.hash()).isEqualTo(hash);
            assertThat(world.realms().all()).containsExactly(0);
            assertThat(world.spawn()).isEqualTo((1L << 32) | 1);
        }
    }

    @Test
    void anEditorsSchemaKeyChangesNothing() throws IOException {
        try (World plain = builder().onCreate(read(ZOO)::spawn).build();
                World edited = builder()
                        .onCreate(read("{\"$schema\": \"level.schema.json\"," + ZOO.substring(1))::spawn)
                        .build()) {
            assertThat(edited.entityCount()).isEqualTo(4);
            assertThat(edited.hash()).isEqualTo(plain.hash());
        }
    }

    @Test
    void namesWithOneHashCodeStayApart() throws IOException {
        List<String> names = IntStream.range(0, 1 << 12)
                .mapToObj(i ->
                        Integer.toBinaryString(i | 1 << 12).replace("0", "Aa").replace("1", "BB"))
                .toList();
        assertThat(names.stream().map(String::hashCode).distinct()).hasSize(1);
        Level level = read(names.stream()
                        .map(name -> "\"" + name + "\": {},")
                        .collect(Collectors.joining("", "{\"prefabs\": {", "},"))
                + names.stream()
                        .map(name -> "{\"name\": \"" + name + "\", \"prefab\": \"" + name + "\"},")
                        .collect(Collectors.joining("", "\"entities\": [", "]}")));
        try (World world = builder().build()) {
            Level.Spawned spawned = level.spawn(world);
            assertThat(names.stream().mapToLong(spawned::entity).toArray()).isEqualTo(spawned.entities());
        }
    }

    @Test
    void chainsOfPrefabsMayBeLong() throws IOException {
        String chain = IntStream.range(0, 20_000)
                .mapToObj(i -> "\"p" + i + "\": {\"prefab\": \"p" + (i + 1) + "\"},")
                .collect(Collectors.joining());
        Level level = read("{\"prefabs\": {" + chain + "\"p20000\": {\"components\": {\"Tame\": {}}}}}");
        assertThat(level.prefab("p0").types()).containsExactly(Zoo_Tame_.TYPE);
    }
}
