package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    private static World world(Storage storage) {
        return World.builder()
                .storage(Health_.TYPE, storage)
                .storage(Frozen_.TYPE, storage)
                .build();
    }

    @EachStorage
    void addLeavesAloneWhatSetOverwrites(Storage storage) {
        World world = world(storage);
        long entity = world.spawn();
        assertThat(world.add(entity, new Health(1))).isTrue();
        assertThat(world.add(entity, new Health(2))).isFalse();
        assertThat(world.get(entity, Health_.TYPE)).isEqualTo(new Health(1));
        world.set(entity, new Health(3));
        world.set(entity, new Frozen());
        assertThat(world.get(entity, Health_.TYPE)).isEqualTo(new Health(3));
        assertThat(world.typesOf(entity)).containsExactly(Frozen_.TYPE, Health_.TYPE);
        assertThat(world.remove(entity, Health_.TYPE)).isTrue();
        assertThat(world.remove(entity, Health_.TYPE)).isFalse();
        assertThat(world.count(Health_.TYPE)).isZero();
        assertThat(world.count(Frozen_.TYPE)).isOne();
    }

    @EachStorage
    void aNewEntityInheritsNothingFromItsSlot(Storage storage) {
        World world = world(storage);
        long old = world.spawn(new Health(7), new Frozen());
        world.setEnabled(old, Health_.TYPE, false);
        world.destroy(old);
        long fresh = world.spawn();
        assertThat(Handles.index(fresh)).isEqualTo(Handles.index(old));
        assertThat(world.typesOf(fresh)).isEmpty();
        world.add(fresh, Health_.TYPE);
        assertThat(world.get(fresh, Health_.TYPE)).isEqualTo(new Health(0));
        assertThat(world.isEnabled(fresh, Health_.TYPE)).isTrue();
        assertThat(world.has(old, Health_.TYPE)).isFalse();
    }

    @EachStorage
    void aStaleHandleIsRefusedByName(Storage storage) {
        World world = world(storage);
        long old = world.spawn(new Health(1));
        world.destroy(old);
        world.spawn(new Health(2));
        long hash = world.hash();
        List<Runnable> uses = List.of(
                () -> world.get(old, Health_.TYPE),
                () -> world.set(old, new Health(3)),
                () -> world.add(old, new Frozen()),
                () -> world.remove(old, Health_.TYPE),
                () -> world.setEnabled(old, Health_.TYPE, false),
                () -> world.setParent(old, Entity.NONE),
                () -> world.typesOf(old),
                () -> world.realms().of(old),
                () -> world.hierarchy().parent(old),
                () -> Health_.in(world).setPoints(old, 3));
        for (Runnable use : uses) {
            assertThatIllegalArgumentException()
                    .isThrownBy(use::run)
                    .withMessageContaining("Entity 0v1 was destroyed (its slot now holds 0v2)");
        }
        assertThat(world.destroy(old)).isFalse();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @EachStorage
    void otherBadHandlesSayWhatIsWrongWithThem(Storage storage) {
        World world = world(storage);
        long bare = world.spawn();
        assertThatThrownBy(() -> world.get(bare, Health_.TYPE)).hasMessageContaining("0v1 has no Health");
        assertThatThrownBy(() -> world.get(Entity.NONE, Health_.TYPE)).hasMessageContaining("Entity.NONE");
        assertThatThrownBy(() -> world.get(bare + 500, Health_.TYPE)).hasMessageContaining("never spawned");
        assertThatThrownBy(() -> world.get(bare + (5L << 32), Health_.TYPE)).hasMessageContaining("never spawned");
    }

    @Test
    void aSlotWhoseGenerationWouldWrapIsRetired() {
        World world = World.builder().build();
        Prefab bare = Prefab.of();
        long first = world.spawn(bare);
        long entity = first;
        while (Handles.index(entity) == 0) {
            world.destroy(entity);
            entity = world.spawn(bare);
            if (entity == first) {
                break;
            }
        }
        assertThat(world.isAlive(first)).isFalse();
        world.validate();
    }

    @Test
    void aRefusedSpawnChangesNothing() {
        World world = World.builder().build();
        record Plain() {}
        assertThatThrownBy(() -> world.spawn(new Health(1), new Health(2)))
                .hasMessageContaining("Health is given twice");
        assertThatThrownBy(() -> world.spawn(new Health(1), new Plain()))
                .hasMessageContaining("Plain is not a component");
        assertThatThrownBy(() -> world.spawn(new Health(1), new Hit(0, 1))).hasMessageContaining("Hit is an event");
        assertThatThrownBy(() -> world.spawn(new Health(1), new Label(null)))
                .hasMessageContaining("Label.text cannot be null");
        assertThatThrownBy(() -> world.spawnMany(Prefab.of(), -1, new LongList()))
                .hasMessageContaining("-1");
        assertThat(world.entityCount()).isZero();
        assertThat(world.spawn()).isEqualTo(World.builder().build().spawn());
        world.validate();
    }

    @Test
    void twoTypesOfOneNameAreRefused() {
        World world = World.builder().build();
        long entity = world.spawn(new Health(1));
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> world.add(entity, ComponentType.builder("Health").build()))
                .withMessageContaining("another type named Health");
    }

    @EachStorage
    void aPrefabIsImmutableAndItsCopiesShareNoList(Storage storage) {
        World world = World.builder().storage(Link_.TYPE, storage).build();
        Prefab base = Prefab.of(new Health(1), new Link(0, List.of(5L)));
        Prefab derived = base.with(new Health(2)).with(Frozen_.TYPE).without(Link_.TYPE);
        LongList copies = new LongList();
        world.spawnMany(base, 3, copies);
        Link_.in(world).addToOthers(copies.get(0), 6);

        assertThat(Link_.in(world).others(copies.get(0))).containsExactly(5L, 6L);
        assertThat(Link_.in(world).others(copies.get(1))).containsExactly(5L);
        assertThat(Link_.in(world).others(world.spawn(base))).containsExactly(5L);
        assertThat(derived.types()).containsExactly(Health_.TYPE, Frozen_.TYPE);
        assertThat(world.get(world.spawn(derived), Health_.TYPE)).isEqualTo(new Health(2));
        assertThat(world.get(world.spawn(base), Health_.TYPE)).isEqualTo(new Health(1));
    }

    @EachStorage
    void aBulkSpawnIsFilledByClusterBeforeListenersHearOfIt(Storage storage) {
        List<Integer> heard = new ArrayList<>();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .onAdd(
                        Health_.TYPE,
                        (self, entity) -> heard.add(Health_.in(self).points(entity)))
                .build();
        world.spawn(new Health(0));
        int[] next = {1};
        world.spawnMany(Prefab.of(new Health(-1)), 5000, cluster -> {
            int[] points = cluster.write(Health_.POINTS);
            for (long left = cluster.matched(); left != 0; left &= left - 1) {
                points[cluster.offset(Health_.TYPE) + Long.numberOfTrailingZeros(left)] = next[0]++;
            }
        });
        assertThat(heard).isEqualTo(IntStream.rangeClosed(0, 5000).boxed().toList());
    }

    @EachStorage
    void listenersSeeTheComponentAndCannotChangeTheWorld(Storage storage) {
        List<String> heard = new ArrayList<>();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .onAdd(
                        Health_.TYPE,
                        (self, entity) -> heard.add("+" + Health_.in(self).points(entity)))
                .onRemove(
                        Health_.TYPE,
                        (self, entity) -> heard.add("-" + Health_.in(self).points(entity)))
                .onRemove(Frozen_.TYPE, (self, entity) -> self.spawn())
                .build();
        long entity = world.spawn(new Health(1));
        world.set(entity, new Health(2));
        world.remove(entity, Health_.TYPE);
        world.apply(commands -> Health_.set(commands, entity, 3));
        world.clear();
        assertThat(heard).containsExactly("+1", "-2", "+3", "-3");

        long frozen = world.spawn(new Frozen());
        assertThatIllegalStateException()
                .isThrownBy(() -> world.destroy(frozen))
                .withMessageContaining("may read the world, but not change it");
        assertThat(world.has(frozen, Frozen_.TYPE)).isTrue();
        world.validate();
    }

    @Test
    void aNullListenerIsRefusedAtOnceAndNotAtItsFirstCall() {
        assertThatThrownBy(() -> World.builder().onAdd(Health_.TYPE, null)).hasMessage("listener");
        assertThatThrownBy(() -> World.builder().onRemove(Health_.TYPE, null)).hasMessage("listener");
    }

    @Test
    void aClosedWorldRefusesUseButCanBeClosedAgain() {
        World world =
                World.builder().onCreate(self -> self.spawn(new Health(1))).build();
        Query all = world.query(QuerySpec.all());
        assertThat(all.count()).isOne();
        world.close();
        world.close();
        assertThatThrownBy(world::spawn).hasMessage("The world is closed.");
        assertThatThrownBy(all::count).hasMessage("The world is closed.");
        assertThatThrownBy(() -> world.tick(1)).hasMessage("The world is closed.");
    }
}
