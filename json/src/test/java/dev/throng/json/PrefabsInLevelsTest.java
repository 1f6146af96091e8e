package dev.throng.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.DefaultValue;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.Requires;
import dev.throng.world.World;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrefabsInLevelsTest {
    @Component
    record Armour(int front, int rear) {}

    @Component
    record Gun(@Entity long owner, int range) {
        @DefaultValue
        static Gun pistol() {
            return new Gun(Entity.NONE, 2);
        }
    }

    @Component
    record Tank(@Entity List<Long> guns) {
        @Requires
        static Armour armour() {
            return new Armour(8, 3);
        }
    }

    private static final ComponentType<Armour> ARMOUR = PrefabsInLevelsTest_Armour_.TYPE;
    private static final ComponentType<Gun> GUN = PrefabsInLevelsTest_Gun_.TYPE;
    private static final ComponentType<Tank> TANK = PrefabsInLevelsTest_Tank_.TYPE;
    private static final String ARMY = """
            {"prefabs": {
              "heavy": {"prefab": "tank", "components": {"Armour": {"front": 20}}, "withoutChildren": ["flag"], "children": [
                {"name": "turret", "children": [{"name": "gun", "components": {"Gun": {"range": 9}}}]}, {}]},
              "tank": {"components": {"Tank": {"guns": ["turret/gun"]}}, "children": [
                {"name": "flag"}, {"name": "turret", "children": [{"name": "gun", "prefab": "gun"}]}]},
              "gun": {"components": {"Gun": {"owner": "../..", "range": 5}}}},
             "realms": ["front"],
             "entities": [
              {"name": "rider", "parent": "tiger/turret", "components": {"Gun": {"owner": "tiger/turret/gun"}}},
              {"name": "tiger", "prefab": "heavy", "realm": "front", "children": [{"name": "crew"}]},
              {"name": "plain", "components": {"Tank": {}}, "disabled": ["Armour"]}]}
            """;

    private static Level read(String text) throws IOException {
        return LevelReader.of(ARMOUR, GUN, TANK).read(Zoo.stream(text), "army.json");
    }

    @Test
    void aPrefabFromAFileSpawnsWhatOneFromJavaDoes() throws IOException {
        Prefab heavy = Prefab.of(new Tank(List.of()), new Armour(20, 3))
                .link(PrefabsInLevelsTest_Tank_.GUNS, "turret/gun")
                .withChild("turret", Prefab.of())
                .withChild(
                        "turret/gun", Prefab.of(new Gun(Entity.NONE, 9)).link(PrefabsInLevelsTest_Gun_.OWNER, "../.."))
                .withChild("other", Prefab.of());
        World fromJava = World.builder().build();
        World fromFile = World.builder().build();

        fromJava.spawn(heavy);
        fromFile.spawn(read(ARMY).prefab("heavy"));

        assertThat(fromFile.hash()).isEqualTo(fromJava.hash());
    }

    @Test
    void aLevelCanNameTheChildrenThatAPrefabBrings() throws IOException {
        World world = World.builder().build();
        Level.Spawned army = read(ARMY).spawn(world);
        long tiger = army.entity("tiger");
        long turret = army.entity("tiger/turret");
        long gun = army.entity("tiger/turret/gun");

        assertThat(world.get(tiger, TANK).guns()).containsExactly(gun);
        assertThat(world.get(gun, GUN)).isEqualTo(new Gun(tiger, 9));
        assertThat(world.get(army.entity("rider"), GUN)).isEqualTo(new Gun(gun, 2));
        assertThat(world.hierarchy().firstChild(tiger)).isEqualTo(turret);
        assertThat(world.hierarchy().nextSibling(gun)).isEqualTo(army.entity("rider"));
        assertThat(List.of(gun, army.entity("rider")))
                .allSatisfy(entity -> assertThat(world.realms().of(entity)).isEqualTo(army.realm("front")));
        assertThat(world.get(army.entity("plain"), ARMOUR)).isEqualTo(new Armour(8, 3));
        assertThat(world.isEnabled(army.entity("plain"), ARMOUR)).isFalse();
        assertThat(army.entities()).hasSize(world.entityCount());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ["turret/gun"]           | ["turet/gun"]             | line 4, at prefabs.tank.components.Tank.guns[0]: there is no child "turet"
            ["turret/gun"]           | ["turret/gun", null]      | expected a path within the prefab
            ["flag"]                 | ["flog"]                  | The nearest is "flag"
            {"name": "flag"}         | {"name": "turret"}        | is called "turret" too
            {"name": "flag"}         | {"name": "a/b"}           | with no slash
            {"name": "flag"}         | {"prefab": "heavy"}       | would be made from itself
            {"name": "flag"}         | {"realm": "front"}        | there is no key "realm"
            {"name": "crew"}         | {"prefab": "gun"}         | line 10, at entities[1].children[0]: its prefab has the path "../.."
            "realm": "front"         | "without": ["Armour"]     | Armour is required by [Tank]
            "realm": "front"         | "parent": "rider"         | its own ancestor
            """)
    void aMistakeIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(ARMY.replace(right, wrong)))
                .isInstanceOf(JsonInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void prefabsThatDoubleEachOtherAreRefused() {
        String prefabs = IntStream.range(0, 40)
                .mapToObj(i ->
                        "\"p%d\": {\"children\": [{\"prefab\": \"p%d\"}, {\"prefab\": \"p%2$d\"}]}".formatted(i, i + 1))
                .collect(Collectors.joining(",", "{\"prefabs\": {\"p40\": {},", "}}"));

        assertThatThrownBy(() -> read(prefabs))
                .isInstanceOf(JsonInputException.class)
                .hasMessageContaining("65536 entities");
    }
}
