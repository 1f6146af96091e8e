package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Cluster;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is remembered for speed must be forgotten once it is no longer true. */
class ShortcutsTest {
    private final World world = World.builder().build();
    private final Health_.Access healths = Health_.in(world);

    @Test
    void anAccessorFollowsItsComponentIntoMoreTablesAndBack() {
        long first = world.spawn(new Health(1));
        long without = world.spawn(new Velocity(0, 0));
        assertThat(healths.points(first)).isEqualTo(1);
        assertThatThrownBy(() -> healths.points(without)).hasMessageContaining("has no Health");

        int realm = world.realms().create();
        long second = world.spawnIn(realm, Prefab.of().with(new Health(2)));
        assertThat(List.of(healths.points(first), healths.points(second))).containsExactly(1, 2);

        world.realms().drop(realm);
        healths.setPoints(first, 3);
        assertThat(world.get(first, Health_.TYPE)).isEqualTo(new Health(3));
        assertThatThrownBy(() -> healths.points(second)).hasMessageContaining("was destroyed");
    }

    @Test
    void aRouteIsNotTakenByTheTableThatInheritsItsNumber() {
        int realm = world.realms().create();
        healths.add(world.spawnIn(realm, Prefab.of().with(Velocity_.TYPE)), 1);
        world.realms().drop(realm);

        long first = world.spawn(Prefab.of());
        long second = world.spawn(new Velocity(4, 5));
        healths.add(second, 2);
        healths.add(first, 3);

        assertThat(world.get(second, Velocity_.TYPE)).isEqualTo(new Velocity(4, 5));
        assertThat(List.of(healths.points(first), healths.points(second))).containsExactly(3, 2);
        world.validate();
    }

    @Test
    void aRouteFollowsASourceThatHasGrown() {
        healths.add(world.spawn(new Velocity(0, 0)), 1);
        long last = 0;
        for (int i = 1; i <= 100; i++) {
            last = world.spawn(new Velocity(i, -i));
        }
        healths.add(last, 2);

        assertThat(world.get(last, Velocity_.TYPE)).isEqualTo(new Velocity(100, -100));
    }

    @ParameterizedTest
    @EnumSource(Storage.class)
    void accessorsAndQueriesAgreeWithAMapInEveryStorage(Storage storage) {
        World other = World.builder().storage(Health_.TYPE, storage).build();
        Health_.Access access = Health_.in(other);
        Query holders = other.query(QuerySpec.all().with(Health_.TYPE));
        Map<Long, Integer> expected = new HashMap<>();
        List<Long> alive = new ArrayList<>(List.of(other.spawn(Prefab.of())));
        Random random = new Random(1);
        for (int step = 0; step < 5_000; step++) {
            long entity = alive.get(random.nextInt(alive.size()));
            switch (random.nextInt(7)) {
                case 0 -> alive.add(step % 2 == 0 ? other.spawn(Prefab.of()) : other.spawn(new Velocity(step, 0)));
                case 1, 2 -> assertThat(access.add(entity, step)).isEqualTo(expected.putIfAbsent(entity, step) == null);
                case 3, 4 -> assertThat(access.remove(entity)).isEqualTo(expected.remove(entity) != null);
                case 5 -> {
                    access.set(entity, step);
                    expected.put(entity, step);
                }
                default -> {
                    other.destroy(entity);
                    expected.remove(entity);
                    alive.set(alive.indexOf(entity), other.spawn(Prefab.of()));
                    assertThat(access.has(entity)).isFalse();
                    assertThatThrownBy(() -> access.add(entity, 1)).hasMessageContaining("was destroyed");
                    assertThatThrownBy(() -> access.remove(entity)).hasMessageContaining("was destroyed");
                }
            }
        }
        Map<Long, Integer> found = new HashMap<>();
        holders.forEach(entity -> found.put(entity, access.points(entity)));
        assertThat(found).isEqualTo(expected);
        other.validate();
    }

    @Test
    void aClusterThatWasKeptHandsOutNoColumn() {
        List<Cluster> kept = new ArrayList<>();
        world.spawnMany(Prefab.of().with(Health_.TYPE), 100, cluster -> {
            cluster.write(Health_.POINTS)[cluster.offset(Health_.TYPE)] = 1;
            kept.add(cluster);
        });

        assertThatThrownBy(() -> kept.get(0).write(Health_.POINTS)).hasMessageContaining("used after its visit");
    }
}
