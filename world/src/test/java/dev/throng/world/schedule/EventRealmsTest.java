package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Removed;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Results;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventRealmsTest {
    @Event
    record Tick() {}

    static final class Aftermath {
        @Each(every = 3)
        void hit(Hit_.View hit, Space space, Commands commands) {
            commands.spawn(new Purse(space.size()));
        }

        @Each(every = 3)
        @Removed(Health.class)
        void died(long entity, Space space, Commands commands) {
            commands.spawn(new Purse(space.size()));
        }

        @Each(every = 3)
        void ticked(EventRealmsTest_Tick_.View tick, Space space, Commands commands) {
            commands.spawn(new Purse(space.size()));
        }

        @Each
        @Added(Frozen.class)
        void freeze(long entity, Commands commands) {
            commands.send(new Tick());
            commands.sendOn(commands.afterTicks(1), new Tick());
        }
    }

    private final WorldBuilder builder = World.builder()
            .store(new MemoryStore(2))
            .space(SpaceSpec.at(Position_.X, Position_.Y))
            .systems(EventRealmsTest_Aftermath_.of(new Aftermath()))
            .onCreate(world -> {
                // Each realm has as many members as its number.
                for (int realm : List.of(world.realms().create(), world.realms().create())) {
                    IntStream.range(0, realm).forEach(i -> world.spawnIn(realm, Prefab.of(new Position(0, 0))));
                }
            });

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSystemQueriesAndSpawnsInTheRealmThatItsEventOrRemovalIsAbout(boolean reopened) {
        World first = builder.build();
        long stays = first.spawnIn(1, Prefab.of());
        long dies = first.spawnIn(2, Prefab.of(new Health(1)));
        first.spawnIn(1, Prefab.of(new Frozen()));
        first.apply(commands -> {
            commands.send(new Hit(stays, 1));
            commands.destroy(dies);
            commands.send(new Hit(dies, 1));
            commands.send(new Hit(Entity.NONE, 1));
        });
        first.tick(1);
        first.tick(1);
        first.destroy(stays);
        if (reopened) {
            first.close();
        }
        try (World world = reopened ? builder.build() : first) {
            world.tick(1);

            List<Long> spawned = Results.matches(world.query(QuerySpec.all().with(Purse_.TYPE)));
            assertThat(spawned).map(world.realms()::of).containsExactly(0, 1, 1, 1, 2, 2);
            assertThat(spawned)
                    .map(entity -> (int) Purse_.in(world).gold(entity))
                    .containsExactly(0, 1, 1, 1, 2, 2);
        }
    }

    @Test
    void aRemovalInARealmThatWasDroppedFindsAndSpawnsNothing() {
        try (World world = builder.build()) {
            world.spawnIn(2, Prefab.of(new Health(1)));
            world.realms().drop(2);
            IntStream.range(0, 3).forEach(tick -> world.tick(1));

            assertThat(world.entityCount()).isOne();
            world.validate();
        }
    }
}
