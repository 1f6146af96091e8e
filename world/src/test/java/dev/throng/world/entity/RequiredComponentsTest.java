package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Mutations;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Requires;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RequiredComponentsTest {
    @Component
    @Requires(Position.class)
    record Hull(int plates) {
        Hull {
            plates = Math.max(plates, 2);
        }

        @Requires
        static Health health() {
            return new Health(10);
        }
    }

    @Component
    @Requires({Hull.class, Burning.class})
    record Warship(int guns) {
        @Requires
        static Health health() {
            return new Health(100);
        }
    }

    @Component
    @Requires({Position.class, Label.class})
    record Captain() {}

    private static final ComponentType<Warship> WARSHIP = RequiredComponentsTest_Warship_.TYPE;
    private static final ComponentType<Hull> HULL = RequiredComponentsTest_Hull_.TYPE;
    private static final List<Object> DEFAULTS =
            List.of(new Burning(0), new Health(100), new Hull(2), new Position(0, 0), new Warship(7));

    private static List<Object> valuesOf(World world, long entity) {
        return world.typesOf(entity).stream()
                .<Object>map(type -> world.get(entity, type))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void everyWayOfAddingBringsTheDefaultsBeforeAnyListenerHears(Way way) {
        List<List<Object>> heard = new ArrayList<>();
        World world = World.builder()
                .onAdd(Position_.TYPE, (view, entity) -> heard.add(valuesOf(view, entity)))
                .build();
        List<ObjLongConsumer<Mutations>> additions = List.of(
                (to, bare) -> to.spawn(new Warship(7)),
                (to, bare) -> to.spawn(Prefab.of(new Warship(7), new Health(1)).without(Health_.TYPE)),
                (to, bare) -> to.spawn(Prefab.of().withChild("escort", Prefab.of(new Warship(7)))),
                (to, bare) -> to.add(bare, new Warship(7)),
                (to, bare) -> to.set(bare, new Warship(7)),
                (to, bare) -> RequiredComponentsTest_Warship_.add(to, bare, 7),
                (to, bare) -> to.addAll(world.query(QuerySpec.all()), Prefab.of(new Warship(7))));
        for (ObjLongConsumer<Mutations> addition : additions) {
            long bare = world.spawn();
            way.make(world, to -> addition.accept(to, bare));
            world.clear();
        }
        RequiredComponentsTest_Warship_.in(world).add(world.spawn(), 7);
        world.spawnMany(Prefab.of(new Warship(7)), 1, new LongList());

        assertThat(heard).hasSize(additions.size() + 2).containsOnly(DEFAULTS);
    }

    @ParameterizedTest
    @EnumSource
    void givenValuesGoBeforeDefaults(Way way) {
        World world = World.builder().build();
        long had = world.spawn(new Health(1));
        long bare = world.spawn();
        long spawned = way.spawn(world, to -> {
            to.add(had, new Warship(7));
            to.addAll(world.query(QuerySpec.all().without(Health_.TYPE)), Prefab.of(new Warship(7), new Health(1)));
            return to.spawn(new Warship(7), new Health(1));
        });

        assertThat(List.of(had, bare, spawned))
                .allSatisfy(
                        entity -> assertThat(valuesOf(world, entity)).hasSize(5).contains(new Health(1)));
        assertThat(world.get(world.spawn(new Hull(3)), Health_.TYPE)).isEqualTo(new Health(10));
    }

    @ParameterizedTest
    @EnumSource
    void aRequiredComponentGoesOnlyAfterThoseThatRequireIt(Way way) {
        World world = World.builder().build();
        long ship = world.spawn(new Warship(7));

        assertThatThrownBy(() -> way.make(world, to -> to.remove(ship, Position_.TYPE)))
                .hasMessageContaining("cannot lose Position")
                .hasMessageContaining("first, or disable Position");
        assertThatThrownBy(() -> Burning_.in(world).remove(ship)).hasMessageContaining("Remove Warship first");
        assertThat(valuesOf(world, ship)).isEqualTo(DEFAULTS);

        way.make(world, to -> {
            to.remove(ship, WARSHIP);
            to.remove(ship, HULL);
            to.remove(ship, Health_.TYPE);
            to.add(ship, new Hull(5));
        });
        assertThat(valuesOf(world, ship))
                .containsExactly(new Burning(0), new Health(10), new Hull(5), new Position(0, 0));
        world.validate();
    }

    @ParameterizedTest
    @EnumSource
    void aDefaultThatIsRefusedRefusesItsComponent(Way way) {
        World world = World.builder().build();
        world.spawn(new Captain());
        long mate = world.spawn(new Position(1, 1));

        assertThatThrownBy(() -> way.make(world, to -> to.add(mate, new Captain())))
                .hasMessageContaining("is unique");
        assertThatThrownBy(() -> RequiredComponentsTest_Captain_.in(world).add(mate))
                .hasMessageContaining("whose default is refused");
        assertThat(valuesOf(world, mate)).containsExactly(new Position(1, 1));

        way.make(world, to -> {
            to.add(mate, new Label("mate"));
            to.add(mate, new Captain());
        });
        assertThat(valuesOf(world, mate)).hasSize(3);
    }

    @Test
    void aRefusedCommandTakesItsDefaultsAlong() {
        World world = World.builder()
                .restrict(RequiredComponentsTest_Warship_.GUNS, guns -> guns < 9, "")
                .build();
        long entity = world.spawn(new Position(1, 1));

        assertThatThrownBy(() -> world.apply(commands -> commands.add(entity, new Warship(9))))
                .hasMessageContaining("stays as it was");
        assertThat(valuesOf(world, entity)).containsExactly(new Position(1, 1));
    }

    @Test
    void anEditReadsTheDefaultsThatItBrought() {
        World world = World.builder().build();
        long entity = world.spawn();
        world.perform((edit, view) -> {
            edit.set(entity, new Warship(7));
            edit.setLong(entity, Health_.POINTS, edit.getLong(entity, Health_.POINTS) + 1);
        });
        assertThat(world.get(entity, Health_.TYPE)).isEqualTo(new Health(101));
    }

    @Test
    void aSaveFromBeforeTheRequirementGainsTheDefaultsAsItOpens() {
        List<WorldBuilder> programs =
                List.of(World.builder().types(WARSHIP), World.builder().types(Position_.TYPE));
        for (WorldBuilder program : programs) {
            MemoryStore store = new MemoryStore(1);
            long ship = saveOldWarship(store);
            long hash;
            try (World world = program.store(store).build()) {
                assertThat(valuesOf(world, ship)).hasSize(5);
                assertThat(world.get(ship, Health_.TYPE)).isEqualTo(new Health(1));
                assertThat(world.get(ship, HULL)).isEqualTo(new Hull(2));
                hash = world.hash();
            }
            assertThat(World.builder().startFrom(store.state()).build().hash()).isEqualTo(hash);
        }
    }

    @Test
    void aTypeThatCouldNotBeFoundAtOpeningSaysWhatToWrite() {
        MemoryStore store = new MemoryStore(1);
        long ship = saveOldWarship(store);
        try (World world = World.builder().store(store).build()) {
            assertThatThrownBy(() -> world.get(ship, WARSHIP)).hasMessageContaining("types(Warship_.TYPE)");
        }
    }

    private static long saveOldWarship(MemoryStore store) {
        ComponentType<Map<String, Object>> old =
                ComponentType.builder("Warship").fields(Field.ofInt("guns")).build();
        try (World world = World.builder().store(store).build()) {
            return world.spawn(Prefab.of(new Health(1)).with(old, Map.of("guns", 7)));
        }
    }

    @Test
    void addingMakesNoGarbage() {
        Prefab bare = Prefab.of();
        long[] last = new long[1];
        World world = World.builder()
                .systems(Specs.commanding("renew", commands -> {
                    commands.destroy(last[0]);
                    last[0] = commands.spawn(bare);
                    RequiredComponentsTest_Warship_.add(commands, last[0], 1);
                }))
                .build();
        assertThat(Garbage.of(() -> world.tick(1))).isZero();
    }
}
