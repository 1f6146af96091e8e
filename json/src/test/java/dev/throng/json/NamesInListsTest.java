package dev.throng.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Formerly;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.save.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Lists of strings and of enum constants, on every way into and out of a world. */
class NamesInListsTest {
    enum Spell {
        ICE,
        @Formerly("FLAME")
        FIRE,
        WIND
    }

    @Component
    record Book(List<String> notes, List<Spell> spells) {}

    @Component
    @SuppressWarnings("ArrayRecordComponent")
    record Scroll(String[] words, Spell[] spells) {}

    private static final ComponentType<Book> BOOK = NamesInListsTest_Book_.TYPE;
    private static final Book GRIMOIRE =
            new Book(List.of("a, \"b\"", "", "\ud800é"), List.of(Spell.WIND, Spell.FIRE, Spell.WIND));

    @Test
    void elementsAreReadAndWrittenInPlace() {
        World world = World.builder().build();
        long entity = world.spawn(GRIMOIRE, new Scroll(new String[] {"x"}, new Spell[] {Spell.FIRE}));
        NamesInListsTest_Book_.Access books = NamesInListsTest_Book_.in(world);
        long hash = world.hash();

        books.removeFromNotes(entity, 0);
        books.resizeNotes(entity, 3);
        books.addToNotes(entity, "last");
        books.setSpells(entity, 0, Spell.ICE);
        books.addToSpells(entity, Spell.FIRE);
        assertThatThrownBy(() -> books.addToNotes(entity, null)).hasMessage("Book.notes cannot be null.");
        assertThatThrownBy(() -> world.setValue(entity, NamesInListsTest_Book_.SPELLS, List.of("ICE", "MUD")))
                .hasMessageContaining("no constant MUD");

        assertThat(books.notes(entity)).containsExactly("", "\ud800é", "", "last");
        assertThat(books.spells(entity)).containsExactly(Spell.ICE, Spell.FIRE, Spell.WIND, Spell.FIRE);
        assertThat(books.spells(entity, 2)).isEqualTo(Spell.WIND);
        assertThat(world.get(entity, NamesInListsTest_Scroll_.TYPE).spells()).containsExactly(Spell.FIRE);
        assertThat(world.hash()).isNotEqualTo(hash);
        world.apply(commands -> {
            NamesInListsTest_Book_.set(commands, entity, GRIMOIRE.notes(), GRIMOIRE.spells());
            NamesInListsTest_Scroll_.set(commands, entity, new String[] {"x"}, new Spell[] {Spell.FIRE});
        });
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void theySurviveRecordsExportsAndLevels() throws IOException {
        World world = World.builder().build();
        long entity = world.spawn(GRIMOIRE);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonLines.write(WorldState.of(world), out);

        World twin = World.builder()
                .startFrom(JsonLines.read(new ByteArrayInputStream(out.toByteArray()), "export"))
                .build();
        assertThat(out.toString(UTF_8)).contains("\"spells\":[\"WIND\",\"FIRE\",\"WIND\"]");
        assertThat(twin.hash()).isEqualTo(world.hash());
        assertThat(twin.get(entity, BOOK)).isEqualTo(GRIMOIRE);

        String level = """
                {"prefabs": {"book": {"components": {"Book": {"notes": ["n"], "spells": ["FLAME", "ICE"]}}}}}""";
        Level read = LevelReader.of(BOOK).read(new ByteArrayInputStream(level.getBytes(UTF_8)), "level");
        assertThat(world.get(world.spawn(read.prefab("book")), BOOK))
                .isEqualTo(new Book(List.of("n"), List.of(Spell.FIRE, Spell.ICE)));
    }

    @Test
    void constantsGoByNameWhenTheEnumChanges() {
        World reordered = older("WIND", "FIRE").types(BOOK).build();
        assertThat(spellsIn(reordered)).containsExactly(Spell.WIND, Spell.FIRE);
        assertThat(reordered.hash()).isEqualTo(older("WIND", "FIRE").build().hash());
        assertThat(spellsIn(older("FLAME", "ICE").build())).containsExactly(Spell.FIRE, Spell.ICE);

        assertThatThrownBy(() -> older("MUD", "ICE").types(BOOK).build())
                .hasMessageContaining("discard(Book_.TYPE, \"spells.MUD\")");
        assertThat(spellsIn(older("MUD", "WIND").discard(BOOK, "spells.MUD").build()))
                .containsExactly(Spell.WIND);
    }

    @Test
    void aMigrationGetsTheNamesAsTheyAreNow() {
        ComponentType<Map<String, Object>> next = ComponentType.builder("Book")
                .version(2)
                .fields(
                        Field.ofEnumList("spells", "ICE", "FIRE").constantFormerly("FIRE", "FLAME"),
                        Field.ofString("all"))
                .build();
        World world = older("FLAME", "ICE")
                .migrate(
                        next,
                        (version, saved) -> Map.of(
                                "spells", saved.get("spells"),
                                "all", String.join("+", (String[]) saved.get("notes"))))
                .build();

        Map<String, Object> value = world.get(only(world), next);
        assertThat((String[]) value.get("spells")).containsExactly("FIRE", "ICE");
        assertThat(value).containsEntry("all", "one+two");
    }

    /** Starts from the save of a program whose one book holds these spells, the last of its enum's constants. */
    private static WorldBuilder older(String first, String second) {
        ComponentType<Map<String, Object>> old = ComponentType.builder("Book")
                .fields(Field.ofEnumList("spells", "UNUSED", second, first), Field.ofList("notes", FieldKind.STRING))
                .build();
        World world = World.builder().build();
        world.add(world.spawn(), old, Map.of("spells", List.of(first, second), "notes", List.of("one", "two")));
        return World.builder().startFrom(WorldState.of(world));
    }

    private static long only(World world) {
        return world.query(QuerySpec.all()).single();
    }

    private static List<Spell> spellsIn(World world) {
        return world.get(only(world), BOOK).spells();
    }
}
