package dev.throng.world.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.FieldList;
import dev.throng.world.runtime.SystemSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Components and systems that are described without the processor. */
class RuntimeTypesTest {
    private final Field<float[]> heat = Field.ofFloat("heat");
    private final Field<byte[]> level = Field.ofByte("level").indexed();
    private final Field<short[]> colour = Field.ofEnum("colour", "RED", "BLUE");
    private final Field<long[]> marks = Field.ofFlags("marks", "WET", "DRY");
    private final Field<FieldList[]> trail = Field.ofList("trail", FieldKind.INT);
    private final ComponentType<Map<String, Object>> ember = ComponentType.builder("Ember")
            .fields(heat, level, colour, marks, trail)
            .build();

    @EachStorage
    void aDescribedSystemRunsOverADescribedComponent(Storage storage) {
        SystemSpec cool = SystemSpec.each("cool", setup -> {
            Binding embers = setup.write(ember);
            return (from, to) -> {
                for (int row = from; row < to; row++) {
                    embers.column(heat)[embers.row(row)] /= 2;
                }
            };
        });
        World world = World.builder().storage(ember, storage).systems(cool).build();
        world.spawn();
        long entity = world.spawn(Prefab.of()
                .with(
                        ember,
                        Map.of(
                                "heat",
                                8,
                                "level",
                                3,
                                "colour",
                                "BLUE",
                                "marks",
                                Set.of("DRY"),
                                "trail",
                                List.of(4, 5))));

        world.tick(1);

        assertThat(world.get(entity, ember))
                .containsEntry("heat", 4f)
                .containsEntry("level", (byte) 3)
                .containsEntry("colour", "BLUE")
                .containsEntry("marks", Set.of("DRY"))
                .containsEntry("trail", new int[] {4, 5});
        assertThat(world.index(level).first(3)).isEqualTo(entity);
    }

    @Test
    void itHashesLikeTheRecordOfTheSameNameWhateverTheOrderOfFields() {
        ComponentType<Map<String, Object>> twin = ComponentType.builder("Velocity")
                .fields(Field.ofFloat("y"), Field.ofFloat("x"))
                .build();
        World described = World.builder().build();
        World annotated = World.builder().build();

        described.spawn(Prefab.of().with(twin, Map.of("x", 1, "y", 2)));
        annotated.spawn(new Velocity(1, 2));

        assertThat(described.hash()).isEqualTo(annotated.hash());
    }

    @Test
    void aValueThatDoesNotFitIsRefusedByFieldAndChangesNothing() {
        World world = World.builder().build();
        long entity = world.spawn(Prefab.of().with(ember, Map.of("heat", 1)));
        long hash = world.hash();
        Map<Map<String, Object>, String> refusals = Map.of(
                Map.of("heat", 2, "level", 300), "300 does not fit Ember.level",
                Map.of("colour", "GREEN"), "Ember.colour has no constant GREEN",
                Map.of("marks", 4), "4 does not fit Ember.marks",
                Map.of("heat", "hot"), "Ember.heat is FLOAT",
                Map.of("trail", new float[1]), "Ember.trail is LIST",
                Map.of("trail", List.of("far")), "Ember.trail",
                Map.of("size", 1), "no field size");

        refusals.forEach((value, message) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> world.set(entity, ember, value))
                .withMessageContaining(message));
        assertThatThrownBy(() -> world.access(ember).getLong(entity, heat))
                .hasMessageContaining("cannot be used as a long");
        assertThatThrownBy(() -> world.access(ember).getLong(entity, Health_.POINTS))
                .hasMessageContaining("not a field of Ember");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aBadDescriptionIsRefused() {
        assertThatThrownBy(() -> ComponentType.builder("A").fields(heat).build())
                .hasMessageContaining("belongs to another type");
        assertThatThrownBy(() -> ComponentType.builder("A")
                        .fields(Field.ofInt("n"), Field.ofLong("n"))
                        .build())
                .hasMessageContaining("two fields named n");
        assertThatThrownBy(() ->
                        ComponentType.builder("A").fields(Field.ofObject("o")).build())
                .hasMessageContaining("Make it TRANSIENT");
        assertThatThrownBy(() -> Field.ofEnum("e")).hasMessageContaining("0 constants");
        assertThatThrownBy(() -> Field.ofFlags("f", "A", "A")).hasMessageContaining("names a constant twice");
        assertThatThrownBy(() -> Field.ofList("l", FieldKind.FLAGS)).hasMessageContaining("cannot hold FLAGS");
        assertThatThrownBy(trail::indexed).hasMessageContaining("cannot be indexed");
        assertThatThrownBy(() -> QuerySpec.all().orderBy(Field.ofInt("n")))
                .hasMessageContaining("belongs to no component");
    }
}
