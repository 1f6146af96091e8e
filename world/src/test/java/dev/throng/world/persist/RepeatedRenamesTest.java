package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.MemoryStore;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Names that have a longer past than one rename. */
class RepeatedRenamesTest {
    private final MemoryStore store = new MemoryStore(1);

    private static ComponentType.Builder<Map<String, Object>> singleton(String name, String... fields) {
        return ComponentType.builder(name)
                .role(ComponentType.Role.SINGLETON)
                .fields(Stream.of(fields).map(Field::ofInt).toArray(Field<?>[]::new));
    }

    private WorldBuilder builder() {
        return World.builder().store(store);
    }

    private void save(WorldBuilder builder, ComponentType<Map<String, Object>> type, Map<String, Object> value) {
        try (World world = builder.types(type).build()) {
            world.setSingleton(type, value);
        }
    }

    private Map<String, Object> read(WorldBuilder builder, ComponentType<Map<String, Object>> type) {
        try (World world = builder.types(type).build()) {
            return world.singleton(type);
        }
    }

    @Test
    void aFieldCanBeRenamedAgainAfterItsFirstNameWasReused() {
        save(builder(), singleton("Bank", "gold", "coins").build(), Map.of("gold", 0, "coins", 7));

        assertThat(read(
                        builder(),
                        singleton("Bank", "coins")
                                .fields(Field.ofInt("money").formerly("coins", "gold"))
                                .build()))
                .isEqualTo(Map.of("money", 0, "coins", 7));
    }

    @Test
    void aSavedNameThatTwoFieldsOnceHadIsRefused() {
        save(builder(), singleton("Bank", "gold").build(), Map.of("gold", 7));
        ComponentType<Map<String, Object>> later = singleton("Bank")
                .fields(
                        Field.ofInt("ore").formerly("gold"),
                        Field.ofInt("coins").formerly("gold"))
                .build();

        assertThatThrownBy(() -> read(builder(), later))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("both ore and coins");
    }

    @Test
    void valuesUnderAFormerNameSurviveAnEmptyTypeOfTheNewOne() {
        ComponentType<Map<String, Object>> bank = singleton("Bank", "gold").build();
        ComponentType<Map<String, Object>> vault =
                singleton("Vault", "gold").formerly("Bank").build();
        save(builder().types(singleton("Vault", "gold").build()), bank, Map.of("gold", 7));

        assertThat(read(builder(), vault)).isEqualTo(Map.of("gold", 7));
    }

    @Test
    void theZerosOfASingletonAreValues() {
        save(builder(), singleton("Bank", "gold").version(2).build(), Map.of("gold", 0));

        assertThatThrownBy(() -> read(builder(), singleton("Vault", "gold").build()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("@Formerly(\"Bank\")");
        assertMigrationIsRefused();
    }

    @Test
    void aReusedNameHasHadNoMigration() {
        ComponentType<Map<String, Object>> first =
                singleton("Bank", "gold").version(2).build();
        save(builder().migrate(first, (version, saved) -> saved), first, Map.of("gold", 1));
        ComponentType<Map<String, Object>> renamed =
                singleton("Vault", "gold").version(2).formerly("Bank").build();
        save(
                builder().types(renamed).migrate(renamed, (version, saved) -> saved),
                singleton("Bank", "gold").version(2).build(),
                Map.of("gold", 2));

        assertMigrationIsRefused();
    }

    private void assertMigrationIsRefused() {
        ComponentType<Map<String, Object>> changed =
                singleton("Bank", "gold", "debt").version(2).build();
        assertThatThrownBy(() -> read(builder().migrate(changed, (version, saved) -> saved), changed))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("version = 3");
    }
}
