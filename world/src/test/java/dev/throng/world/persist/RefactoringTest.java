package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Formerly;
import dev.throng.world.Prefab;
import dev.throng.world.SaveException;
import dev.throng.world.Saving;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.save.SavedEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case runs twice: with the new type known when the world opens, and met only when it is first used. */
class RefactoringTest {
    @Component(version = 2)
    @Formerly("Brain")
    record Mind(
            @Formerly("iq") long wit,
            Temper temper,
            @Formerly("home") Spot nest) {
        enum Temper {
            MILD,
            @Formerly("ANGRY")
            WILD
        }

        record Spot(@Formerly("east") float x) {}
    }

    private final MemoryStore store = new MemoryStore(1);
    private final List<Long> entities = new ArrayList<>();

    private static ComponentType.Builder<Map<String, Object>> type(Field<?>... fields) {
        return ComponentType.builder("Thing").fields(fields);
    }

    private void save(ComponentType.Builder<Map<String, Object>> builder, List<Map<String, Object>> values) {
        ComponentType<Map<String, Object>> type = builder.build();
        try (World world = World.builder().store(store).build()) {
            for (Map<String, Object> value : values) {
                entities.add(world.spawn(Prefab.of(new Health(entities.size())).with(type, value)));
                world.spawn(new Health(-1));
            }
            world.setEnabled(entities.get(0), type, false);
        }
    }

    /** Reads every value, changes the world some more, and reads them again after another reopening. */
    private <R> List<R> open(WorldBuilder builder, ComponentType<R> type) {
        List<List<R>> reads = new ArrayList<>();
        for (int time = 0; time < 2; time++) {
            try (World world = builder.store(store).build()) {
                reads.add(
                        entities.stream().map(entity -> world.get(entity, type)).toList());
                assertThat(world.isEnabled(entities.get(0), type)).isFalse();
                assertThat(world.count(type)).isEqualTo(entities.size());
                assertThat(world.get(entities.get(0), Health_.TYPE).points()).isZero();
                world.add(entities.get(0), new Velocity(1, 1));
                world.tick(1);
                world.validate();
            }
        }
        assertThat(reads.get(1)).usingRecursiveComparison().isEqualTo(reads.get(0));
        return reads.get(0);
    }

    private <R> List<R> open(boolean early, ComponentType.Builder<R> builder) {
        ComponentType<R> type = builder.build();
        return open(early ? World.builder().types(type) : World.builder(), type);
    }

    private void assertRefused(boolean early, ComponentType.Builder<?> builder, String... words) {
        SavedEntity before = store.state().entity(entities.get(0));
        assertThatThrownBy(() -> open(early, builder))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll(words);
        assertThat(store.state().entity(entities.get(0))).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fieldsCanBeAddedRemovedReorderedAndWidened(boolean early) {
        save(
                type(Field.ofInt("a"), Field.ofString("gone"), Field.ofFloat("b"), Field.ofList("c", FieldKind.SHORT)),
                List.of(Map.of("a", -7, "gone", "", "b", 0.1f, "c", new short[] {-1, 2})));
        assertThat(open(
                        early,
                        type(
                                        Field.ofDouble("b"),
                                        Field.ofBoolean("new"),
                                        Field.ofList("c", FieldKind.LONG),
                                        Field.ofLong("a").indexed())
                                .interpolated()))
                .usingRecursiveComparison()
                .isEqualTo(List.of(Map.of("a", -7L, "b", (double) 0.1f, "new", false, "c", new long[] {-1, 2})));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void constantsCanBeReorderedAndUnusedOnesRemoved(boolean early) {
        save(
                type(Field.ofEnum("e", "A", "B", "C"), Field.ofFlags("f", "X", "Y", "Z")),
                List.of(Map.of("e", "C", "f", Set.of("X", "Z")), Map.of("e", "A")));
        assertThat(open(early, type(Field.ofEnum("e", "C", "NEW", "A"), Field.ofFlags("f", "Z", "X"))))
                .containsExactly(Map.of("e", "C", "f", Set.of("X", "Z")), Map.of("e", "A", "f", Set.of()));
    }

    @ParameterizedTest
    @CsvSource({"TABLE,SPARSE", "SPARSE,TABLE", "DENSE,SPARSE", "DENSE,TABLE", "TABLE,DENSE"})
    void storageCanChange(Storage before, Storage after) {
        List<Map<String, Object>> values = IntStream.range(0, 100)
                .mapToObj(i -> Map.<String, Object>of("a", i))
                .toList();
        save(type(Field.ofInt("a")).storage(before), values);
        assertThat(open(false, type(Field.ofInt("a")).storage(after))).isEqualTo(values);
        assertThat(open(true, type(Field.ofInt("a")).storage(after))).isEqualTo(values);
        assertThat(store.state().types())
                .filteredOn(type -> type.name().equals("Thing"))
                .extracting(ComponentType::storage)
                .containsExactly(after);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTagCanGainFields(boolean early) {
        save(type(), List.of(Map.of()));
        assertThat(open(early, type(Field.ofString("a")))).containsExactly(Map.of("a", ""));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void renamesTakeAnAnnotation(boolean early) {
        save(
                ComponentType.builder("Brain")
                        .version(2)
                        .fields(Field.ofInt("iq"), Field.ofEnum("temper", "ANGRY", "MILD"), Field.ofFloat("home.east")),
                List.of(Map.of("iq", 9, "temper", "ANGRY", "home.east", 2f)));
        assertThat(open(
                        early ? World.builder().types(RefactoringTest_Mind_.TYPE) : World.builder(),
                        RefactoringTest_Mind_.TYPE))
                .containsExactly(new Mind(9, Mind.Temper.WILD, new Mind.Spot(2)));
        assertThat(store.state().types())
                .extracting(ComponentType::name)
                .contains("Mind")
                .doesNotContain("Brain");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLossIsRefusedByName(boolean early) {
        save(type(Field.ofLong("a"), Field.ofEnum("e", "A", "B")), List.of(Map.of("a", (1L << 53) + 1, "e", "B")));
        assertRefused(early, withE(Field.ofInt("a")), "Thing.a", "9007199254740993", "discard");
        assertRefused(early, withE(Field.ofDouble("a")), "Thing.a", "DOUBLE");
        assertRefused(early, withE(Field.ofString("a")), "Thing.a", "STRING");
        assertRefused(early, withE(Field.ofLong("b")), "Thing.a", "Thing.b", "@Formerly(\"a\")");
        assertRefused(early, withE(Field.ofString("b")), "Thing.a", "discard(Thing_.TYPE, \"a\")");
        assertRefused(early, type(Field.ofLong("a")), "Thing.e", "newer build");
        assertRefused(early, type(Field.ofLong("a"), Field.ofEnum("e", "A", "C")), "Thing.e", "\"e.B\"");
        assertRefused(early, type(Field.ofLong("a")).saving(Saving.TRANSIENT), "Thing", "TRANSIENT");
        assertRefused(early, type(Field.ofLong("a")).role(ComponentType.Role.SINGLETON), "Thing", "SINGLETON");
        assertRefused(early, type(Field.ofLong("a")).version(2), "Thing", "version 1", "migrate");
    }

    private static ComponentType.Builder<Map<String, Object>> withE(Field<?> field) {
        return type(field, Field.ofEnum("e", "A", "B"));
    }

    @Test
    void aLossThatIsAllowedKeepsWhatFits() {
        save(
                type(Field.ofDouble("a"), Field.ofEnum("e", "A", "B", "C")),
                List.of(Map.of("a", 2.5, "e", "B"), Map.of("a", 3.0, "e", "C")));
        ComponentType<Map<String, Object>> type =
                type(Field.ofInt("a"), Field.ofEnum("e", "A", "C")).build();
        assertThat(open(World.builder().discard(type, "a", "e.B"), type))
                .containsExactly(Map.of("a", 2, "e", "A"), Map.of("a", 3, "e", "C"));
    }

    @Test
    void aMigrationRunsOnceAndAnOlderProgramIsRefused() {
        save(type(Field.ofInt("cents")), List.of(Map.of("cents", 250)));
        ComponentType<Map<String, Object>> type =
                type(Field.ofString("price")).version(3).build();
        assertThatThrownBy(() -> open(World.builder().migrate(type, (version, saved) -> Map.of("price", 1)), type))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("cents=250");
        assertThat(open(
                        World.builder()
                                .migrate(type, (version, saved) -> Map.of("price", version + ":" + saved.get("cents"))),
                        type))
                .containsExactly(Map.of("price", "1:250"));
        assertRefused(true, type(Field.ofString("price")).version(2), "version 3", "newer program");
    }

    @Test
    void aComponentThatTheProgramNoLongerKnowsIsKept() {
        save(type(Field.ofString("a")), List.of(Map.of("a", "first"), Map.of("a", "second"), Map.of("a", "third")));
        try (World world = World.builder().store(store).build()) {
            world.destroy(entities.remove(1));
            world.add(entities.get(1), new Velocity(1, 1));
            world.realms().move(entities.get(0), world.realms().create());
        }
        assertThat(open(false, type(Field.ofString("a")))).containsExactly(Map.of("a", "first"), Map.of("a", "third"));
    }

    @Test
    void aTransactionCanBeTheFirstToUseAType() {
        save(type(Field.ofInt("a")).saving(Saving.VERSIONED), List.of(Map.of("a", 2), Map.of("a", 1)));
        ComponentType<Map<String, Object>> type =
                type(Field.ofLong("a").indexed()).saving(Saving.VERSIONED).build();
        try (World world = World.builder().store(store).build()) {
            for (int time = 0; time < 2; time++) {
                assertThat(world.transact(
                                        1,
                                        edit -> edit.setLong(
                                                edit.index(type.field("a")).first(1), type.field("a"), 1))
                                .isCommitted())
                        .isTrue();
            }
            world.validate();
        }
    }

    @Test
    void aSpaceCanGainAndLoseItsStaticMembers() {
        SpaceSpec plain = SpaceSpec.at(Position_.X, Position_.Y);
        int members = 0;
        for (SpaceSpec space : List.of(plain, plain.staticWhen(Frozen_.TYPE), plain, plain.radius(2))) {
            try (World world = World.builder().store(store).space(space).build()) {
                for (int realm : List.of(0, world.realms().create())) {
                    IntStream.range(0, 200)
                            .forEach(i -> world.spawnIn(realm, Prefab.of(new Position(i, i % 7), new Frozen())));
                }
                members += 200;
                world.tick(1);
                assertThat(world.space().countInBox(0, 0, 200, 7)).isEqualTo(members);
                world.validate();
            }
        }
    }
}
