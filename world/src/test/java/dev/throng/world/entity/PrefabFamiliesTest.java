package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Link;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.WorldFullException;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PrefabFamiliesTest {
    @Component
    record Wired(@Entity long to, @Entity List<Long> all, int volts) {}

    private static final ComponentType<Wired> WIRED = PrefabFamiliesTest_Wired_.TYPE;
    private static final Field<?> TO = PrefabFamiliesTest_Wired_.TO;
    private static final Field<?> ALL = PrefabFamiliesTest_Wired_.ALL;
    private static final Prefab WIRE = Prefab.of(new Wired(Entity.NONE, List.of(), 5));
    private static final Prefab TANK = WIRE.with(new Position(1, 2))
            .link(TO, "turret/gun")
            .link(ALL, "radio", ".", "turret")
            .withChild("turret", Prefab.of(new Health(3)))
            .withChild("turret/gun", WIRE.link(TO, "../../radio"))
            .withChild("radio", Prefab.of(new Health(4)));

    private static void assertIsATank(World world, long tank) {
        long turret = world.hierarchy().firstChild(tank);
        long gun = world.hierarchy().firstChild(turret);
        long radio = world.hierarchy().nextSibling(turret);
        assertThat(world.get(tank, WIRED)).isEqualTo(new Wired(gun, List.of(radio, tank, turret), 5));
        assertThat(world.get(gun, WIRED)).isEqualTo(new Wired(radio, List.of(), 5));
        assertThat(world.get(turret, Health_.TYPE).points()).isEqualTo(3);
        assertThat(world.get(radio, Health_.TYPE).points()).isEqualTo(4);
        assertThat(world.realms().of(gun)).isEqualTo(world.realms().of(tank));
    }

    @ParameterizedTest
    @EnumSource
    void eachSpawningLinksItsOwnEntitiesBeforeListenersHearOfIt(Way way) {
        List<Long> heard = new ArrayList<>();
        World world = World.builder()
                .onAdd(Position_.TYPE, (view, tank) -> {
                    assertIsATank(view, tank);
                    heard.add(tank);
                })
                .build();
        int realm = world.realms().create();

        long first = way.spawn(world, to -> to.spawn(TANK));
        long second = way.spawn(world, to -> to.spawnIn(realm, TANK));

        assertThat(heard).containsExactly(first, second);
        assertThat(world.realms().of(second)).isEqualTo(realm);
        world.destroy(first);
        assertThat(world.entityCount()).isEqualTo(TANK.size());
        world.validate();
    }

    @ParameterizedTest
    @EnumSource
    void aFamilyIsSpawnedWhollyOrNotAtAll(Way way) {
        World world = World.builder().capacity(6).build();
        world.spawn(new Label("taken"));

        assertThatThrownBy(() ->
                        way.make(world, to -> to.spawn(TANK.withChild("turret/gun", Prefab.of(new Label("taken"))))))
                .hasMessageContaining("is unique");
        assertThatThrownBy(() -> way.make(world, to -> to.spawn(TANK.withoutChild("radio"))))
                .hasMessageContaining("there is no child \"radio\"");
        assertThat(world.entityCount()).isOne();

        assertIsATank(world, way.spawn(world, to -> to.trySpawn(TANK)));
        assertThat(way.spawn(world, to -> to.trySpawn(TANK))).isEqualTo(Entity.NONE);
        assertThatThrownBy(() -> way.make(world, to -> to.spawn(TANK))).isInstanceOf(WorldFullException.class);
        assertThat(world.entityCount()).isEqualTo(5);
        world.validate();
    }

    @Component
    record Owned(@Link long owner) {}

    @Test
    void anEditFindsTheLinksWithinAPrefabThatItSpawned() {
        Field<?> owner = PrefabFamiliesTest_Owned_.OWNER;
        Prefab armed =
                Prefab.of().withChild("gun", Prefab.of(new Owned(Entity.NONE)).link(owner, ".."));
        World world = World.builder().build();

        world.perform((edit, view) ->
                assertThat(edit.backlinks(owner).count(edit.spawn(armed))).isOne());
        assertThat(world.backlinks(owner).count(world.spawn(armed))).isOne();
    }

    @Test
    void manyAreSpawnedAtOnce() {
        World world = World.builder().build();
        LongList roots = new LongList();
        world.reserve(TANK, 170);
        world.spawnMany(TANK, 100, roots);
        world.spawnMany(TANK, 70, cluster -> {});

        assertThat(roots.size()).isEqualTo(100);
        assertThat(world.entityCount()).isEqualTo(170 * 4);
        world.query(QuerySpec.all().with(Position_.TYPE)).forEach(tank -> assertIsATank(world, tank));
    }

    static final class Factory {
        @Each(parallel = true)
        @With(Frozen.class)
        void build(Commands commands) {
            commands.trySpawn(TANK);
        }
    }

    @Test
    void parallelSystemsSpawnWhatSerialOnesDoUntilTheWorldIsFull() {
        World serial = World.builder()
                .capacity(9_002)
                .systems(Specs.commanding(
                        "build", commands -> IntStream.range(0, 3000).forEach(i -> commands.trySpawn(TANK))))
                .build();
        try (World parallel = World.builder()
                .capacity(9_002)
                .workers(3)
                .systems(PrefabFamiliesTest_Factory_.of(new Factory()))
                .build()) {
            for (World world : List.of(serial, parallel)) {
                world.spawnMany(Prefab.of(new Frozen()), 3000, new LongList());
                world.tick(1);
                assertThat(world.count(Position_.TYPE)).isEqualTo(1500);
            }
            assertThat(parallel.hash()).isEqualTo(serial.hash());
            parallel.validate();
        }
    }

    @Test
    void spawningMakesNoGarbage() {
        long[] last = new long[1];
        World world = World.builder()
                .systems(Specs.commanding("renew", commands -> {
                    commands.destroy(last[0]);
                    last[0] = commands.spawn(TANK);
                }))
                .build();

        assertThat(Garbage.of(() -> {
                    world.destroy(world.spawn(TANK));
                    world.tick(1);
                }))
                .isZero();
    }

    @Test
    void anExtensionKeepsTheLinksAndChildrenThatItDoesNotReplace() {
        World world = World.builder().build();
        long outsider = world.spawn();
        Prefab heavy = TANK.with(Prefab.of(new Wired(outsider, List.of(), 9))
                .withChild("flag", Prefab.of())
                .withChild("turret", Prefab.of(new Health(30), new Frozen())));

        assertThat(heavy.children()).containsExactly("turret", "radio", "flag");
        assertThat(heavy.child("turret").get(Health_.TYPE)).isEqualTo(new Health(30));
        assertThat(heavy.child("turret").children()).containsExactly("gun");
        Wired wired = world.get(world.spawn(heavy), WIRED);
        assertThat(wired.to()).isEqualTo(outsider);
        assertThat(wired.all()).hasSize(3);
        assertThat(world.get(world.spawn(heavy.link(TO).link(ALL)), WIRED))
                .isEqualTo(new Wired(Entity.NONE, List.of(), 9));
        assertIsATank(world, world.spawn(TANK));
    }

    @Test
    void mistakesNameTheirCause() {
        World world = World.builder().build();
        Prefab named = Prefab.of(new Label("one"));

        assertThatThrownBy(() -> world.spawn(TANK.child("turret"))).hasMessageContaining("leads out of the prefab");
        assertThatThrownBy(() -> world.spawn(named.withChild("twin", named)))
                .hasMessageContaining("two entities of one prefab");
        assertThatThrownBy(() -> world.addAll(world.query(QuerySpec.all()), TANK))
                .hasMessageContaining("spawned but not added");
        assertThatThrownBy(() -> TANK.withChild("turet/gun", WIRE)).hasMessageContaining("It has [turret, radio]");
        assertThatThrownBy(() -> TANK.withChild("..", WIRE)).hasMessageContaining("cannot be called");
        assertThatThrownBy(() -> TANK.link(Position_.X, ".")).hasMessageContaining("holds FLOAT");
        assertThatThrownBy(() -> named.link(TO, ".")).hasMessageContaining("has no Wired");
        assertThatThrownBy(() -> {
                    for (Prefab doubled = WIRE; ; ) {
                        doubled = WIRE.withChild("a", doubled).withChild("b", doubled);
                    }
                })
                .hasMessageContaining("can have 65536 entities");
        assertThat(world.entityCount()).isZero();
    }
}
