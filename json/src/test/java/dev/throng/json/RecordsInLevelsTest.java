package dev.throng.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Formerly;
import dev.throng.world.Indexed;
import dev.throng.world.Singleton;
import dev.throng.world.World;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a record says of itself, by its former names and its constructor, holds in a level. */
class RecordsInLevelsTest {
    enum Temper {
        MILD,
        @Formerly("ANGRY")
        WILD
    }

    record Spot(@Formerly("east") float x, float y) {}

    @Component
    @Formerly({"Brain", "Head"})
    record Mind(
            @Formerly("iq") int wit,
            Temper temper,
            Set<Temper> known,
            @Formerly("nest") Spot home) {}

    @Singleton
    @Formerly("Sky")
    record Weather(@Formerly("wet") float rain) {}

    @Component
    record Stamina(int most, int left, String title) {
        Stamina {
            most = most == 0 ? 100 : most;
            title = title.isEmpty() ? "nobody" : title;
        }
    }

    @Component
    record Follower(
            @Indexed(unique = true) @Entity long leader,
            @Entity long guard,
            int pace) {
        Follower {
            if (leader == Entity.NONE) {
                throw new IllegalArgumentException("A follower needs a leader.");
            }
            guard = guard == Entity.NONE ? leader : guard;
            pace = pace == 0 ? 3 : pace;
        }
    }

    private static final LevelReader READER = LevelReader.of(
            RecordsInLevelsTest_Mind_.TYPE,
            RecordsInLevelsTest_Weather_.TYPE,
            RecordsInLevelsTest_Stamina_.TYPE,
            RecordsInLevelsTest_Follower_.TYPE);

    private static final String OLD = """
            {"prefabs": {"owl": {"components": {"Brain": {"iq": 7, "temper": "ANGRY", "nest": {"east": 1, "y": 2}}}}},
             "singletons": {"Sky": {"wet": 0.5}},
             "entities": [
              {"prefab": "owl", "components": {"Head": {"known": ["ANGRY"], "nest.y": 5}}, "disabled": ["Brain"]},
              {"prefab": "owl", "components": {"Mind": {"wit": 9, "home.east": 3}}},
              {"prefab": "owl", "without": ["Head"]}]}
            """;

    private static Level read(String text) throws IOException {
        return READER.read(Zoo.stream(text), "old.json");
    }

    @Test
    void formerNamesReadAsThePresentOnes() throws IOException {
        ComponentType<Mind> mind = RecordsInLevelsTest_Mind_.TYPE;
        try (World world = World.builder().workers(1).build()) {
            long[] owls = read(OLD).spawn(world).entities();

            assertThat(world.get(owls[0], mind))
                    .isEqualTo(new Mind(7, Temper.WILD, Set.of(Temper.WILD), new Spot(1, 5)));
            assertThat(world.isEnabled(owls[0], mind)).isFalse();
            assertThat(world.get(owls[1], mind)).isEqualTo(new Mind(9, Temper.WILD, Set.of(), new Spot(3, 2)));
            assertThat(world.has(owls[2], mind)).isFalse();
            assertThat(world.singleton(RecordsInLevelsTest_Weather_.TYPE)).isEqualTo(new Weather(0.5f));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"Brain": {     | {"Mind": {}, "Brain": {   | 1 | Mind
            "iq": 7         | "iq": 7, "wit": 7         | 1 | iq
            "east": 1       | "east": 1, "x": 1         | 1 | east
            "nest.y": 5     | "nest.y": 5, "home.y": 5  | 4 | nest.y
            "nest.y": 5     | "nest.y": 5, "home": {"x": 5} | 4 | nest
            ["ANGRY"]       | ["ANGRY", "WILD"]         | 4 | ANGRY
            {"Sky": {       | {"Weather": {}, "Sky": {  | 2 | Weather
            ["Brain"]       | ["Brain", "Head"]         | 4 | Brain
            ["Head"]        | ["Head", "Mind"]          | 6 | Head
            """)
    void twoNamesOfOneThingAreRefused(String one, String both, int line, String first) {
        assertThatThrownBy(() -> read(OLD.replace(one, both)))
                .hasMessageStartingWith("old.json, line " + line)
                .hasMessageContaining("too, as \"" + first + "\"");
    }

    @Test
    void aPresentNameGoesFirstAndAFormerOneOfSeveralIsRefused() throws IOException {
        ComponentType<?> brain = ComponentType.builder("Brain").formerly("Head").build();
        LevelReader reader = LevelReader.of(RecordsInLevelsTest_Mind_.TYPE, brain);
        String level = "{\"prefabs\": {\"p\": {\"components\": {\"Brain\": {}}}}}";

        assertThat(reader.read(Zoo.stream(level), "a").prefab("p").types()).isEqualTo(List.of(brain));
        assertThatThrownBy(() -> reader.read(Zoo.stream(level.replace("Brain", "Head")), "a"))
                .hasMessageContaining("former name of each of [Brain, Mind]");
    }

    @Test
    void columnsHoldWhatTheConstructorGivesFieldsThatAreLeftOut() throws IOException {
        Level level = read("""
                {"prefabs": {"tired": {"components": {"Stamina": {"left": 4}}}},
                 "entities": [
                  {"name": "a", "prefab": "tired", "components": {"Follower": {"leader": "b"}}},
                  {"name": "b", "components": {"Follower": {"leader": "a", "guard": null}}, "disabled": ["Follower"]}]}
                """);
        try (World world = World.builder().workers(1).build()) {
            for (int copy = 0; copy < 2; copy++) {
                long[] pair = level.spawn(world).entities();
                RecordsInLevelsTest_Stamina_.Reader stamina = RecordsInLevelsTest_Stamina_.in(world);
                RecordsInLevelsTest_Follower_.Reader followers = RecordsInLevelsTest_Follower_.in(world);

                assertThat(stamina.most(pair[0])).isEqualTo(100);
                assertThat(stamina.left(pair[0])).isEqualTo(4);
                assertThat(stamina.title(world.spawn(level.prefab("tired")))).isEqualTo("nobody");
                assertThat(followers.guard(pair[0])).isEqualTo(pair[1]);
                assertThat(followers.guard(pair[1])).isEqualTo(pair[0]);
                assertThat(followers.pace(pair[1])).isEqualTo(3);
                assertThat(world.isEnabled(pair[1], RecordsInLevelsTest_Follower_.TYPE))
                        .isFalse();
                world.validate();
            }
        }
    }
}
