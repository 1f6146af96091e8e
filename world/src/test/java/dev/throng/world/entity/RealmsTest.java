package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Realms;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Specs;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RealmsTest {
    static final class Breeders {
        @Each
        void breed(Health_.Ref health, Commands commands) {
            health.setPoints(health.points() + 1);
            commands.spawn(new Frozen());
        }
    }

    private final World world =
            World.builder().systems(RealmsTest_Breeders_.of(new Breeders())).build();
    private final Realms realms = world.realms();

    @Test
    void aSpawnGoesToTheRealmOfTheEntityBeingVisited() {
        int ship = realms.create();
        world.spawnIn(ship, Prefab.of(new Health(0)));
        world.tick(1);
        assertThat(realms.of(world.query(QuerySpec.all().with(Frozen_.TYPE)).single()))
                .isEqualTo(ship);
    }

    @Test
    void aSleepingRealmIsReachedOnlyByHandleOrByName() {
        int dungeon = realms.create();
        long sleeper = world.spawnIn(dungeon, Prefab.of(new Health(0)));
        realms.sleep(dungeon);
        world.tick(1);
        assertThat(realms.isAsleep(dungeon)).isTrue();
        assertThat(world.query(QuerySpec.all()).count()).isZero();
        assertThat(world.query(QuerySpec.all().inRealm(dungeon)).single()).isEqualTo(sleeper);
        assertThat(Health_.in(world).points(sleeper)).isZero();
        realms.wake(dungeon);
        world.tick(1);
        assertThat(Health_.in(world).points(sleeper)).isOne();
    }

    @Test
    void aCommandedMoveWaitsForTheFence() {
        long[] entity = new long[1];
        List<Integer> seen = new ArrayList<>();
        World moving = World.builder()
                .systems(
                        Specs.commanding("move", commands -> commands.moveToRealm(entity[0], 1))
                                .phase("early"),
                        Specs.withWorld("look", self -> seen.add(self.realms().of(entity[0])))
                                .phase("late"))
                .build();
        moving.realms().create();
        entity[0] = moving.spawn(new Health(4));
        moving.tick(1);
        moving.tick(1);
        assertThat(seen).containsExactly(0, 1);
        assertThat(Health_.in(moving).points(entity[0])).isEqualTo(4);
    }

    @Test
    void droppedRealmsGiveBackTheirTablesButNotTheirNumbers() {
        for (int i = 1; i <= 70_000; i++) {
            int realm = realms.create();
            world.spawnIn(realm, Prefab.of());
            realms.drop(realm);
        }
        assertThat(realms.create()).isEqualTo(70_001);
        assertThat(realms.all()).containsExactly(0, 70_001);
        assertThat(world.entityCount()).isZero();
        assertThat(world.memoryReport().tables()).isEmpty();
    }

    @Test
    void aRealmThatIsNotThereIsRefused() {
        int gone = realms.create();
        realms.drop(gone);
        assertThat(realms.exists(gone)).isFalse();
        assertThatThrownBy(() -> world.spawnIn(gone, Prefab.of())).hasMessage("Realm 1 was dropped.");
        assertThatThrownBy(() -> realms.sleep(9)).hasMessageContaining("Realm 9 was never made");
        assertThatThrownBy(() -> realms.drop(0)).hasMessageContaining("Realm 0 cannot be dropped");
        assertThat(world.entityCount()).isZero();
    }
}
