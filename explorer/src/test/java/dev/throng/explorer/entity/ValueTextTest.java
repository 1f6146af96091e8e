package dev.throng.explorer.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValueTextTest {
    @Test
    void listsOfStringsAndConstantsCanBeTypedAsTheyAreShown() {
        Field<?> notes = Field.ofList("notes", FieldKind.STRING);
        Field<?> spells = Field.ofEnumList("spells", "ICE", "FIRE");
        ComponentType<Map<String, Object>> book =
                ComponentType.builder("Book").fields(notes, spells).build();
        World world = World.builder().build();
        long entity = world.spawn();
        List<String> awkward = List.of("a, b", "", " \"c\"\n");
        world.add(entity, book, Map.of("notes", awkward, "spells", List.of("FIRE", "ICE")));

        assertThat(ValueText.parse(notes, ValueText.read(world, entity, notes).text()))
                .isEqualTo(awkward);
        assertThat(ValueText.read(world, entity, spells).text()).isEqualTo("FIRE, ICE");
        assertThat(ValueText.parse(spells, "ICE, ICE")).isEqualTo(List.of("ICE", "ICE"));
        for (String wrong : List.of("a, b", "null", "\"a\"] [")) {
            assertThatThrownBy(() -> ValueText.parse(notes, wrong)).hasMessageContaining("in double quotes");
        }
    }
}
