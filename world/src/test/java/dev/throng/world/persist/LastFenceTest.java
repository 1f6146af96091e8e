package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Logged;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Sprite;
import dev.throng.world.fixture.Sprite_;
import dev.throng.world.fixture.Team;
import dev.throng.world.runtime.SystemSpec;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LastFenceTest {
    private static final int NEVER = 1_000_000;

    private long failingTick = -1;

    private WorldBuilder game(int ticksARecord) {
        return World.builder()
                .store(new MemoryStore(ticksARecord))
                .workers(1)
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .systems(Specs.withWorld("play", world -> {
                    long tick = world.time().tick();
                    long entity = world.spawn(new Position((float) tick, 0), new Burning(1));
                    world.send(new Hit(entity, 1));
                    if (tick % 3 == 0) {
                        world.destroy(world.query(QuerySpec.all()).first());
                        world.remove(
                                world.query(QuerySpec.all().with(Burning_.TYPE)).first(), Burning_.TYPE);
                    }
                    if (tick == failingTick) {
                        Position_.in(world).setX(entity, Float.NaN);
                    }
                }))
                .systems(SystemSpec.eachEvent("hear", Hit_.TYPE, setup -> {
                            Commands commands = setup.commands();
                            return (from, to) -> commands.spawn(new Health(to - from));
                        })
                        .every(7));
    }

    private static long hashAt(World world, int tick) {
        while (world.time().tick() < tick) {
            world.tick(1);
        }
        return world.hash();
    }

    @ParameterizedTest
    @CsvSource({"10,1", "10,9", "10,27", "1000000,300"})
    void aFailedTickCostsNoneOfTheTicksBeforeIt(int ticksARecord, int good) {
        WorldBuilder builder = game(ticksARecord);
        failingTick = good + 1L;
        try (World world = builder.build()) {
            hashAt(world, good);
            assertThatThrownBy(() -> world.tick(1))
                    .hasMessageContainingAll("NaN", "The save holds tick " + good, "history().before(" + good + ")");
        }
        failingTick = -1;

        try (World world = builder.build();
                World unbroken = game(NEVER).build()) {
            assertThat(world.time().tick()).isEqualTo(good);
            assertThat(hashAt(world, good + 20)).isEqualTo(hashAt(unbroken, good + 20));
        }
    }

    @Test
    void closingAfterABadWriteKeepsTheTicksBeforeItAndSaysWhatIsLost() {
        WorldBuilder builder = game(NEVER);
        World world = builder.build();
        long hash = hashAt(world, 9);
        world.spawnMany(Prefab.of(new Position(Float.NaN, 0)), 1, cluster -> {});

        assertThatThrownBy(world::close).hasMessageContainingAll("tick 9", "is lost", "NaN");
        try (World again = builder.build()) {
            assertThat(again.hash()).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingReleasesEveryHolderAndKeepsTheSave(boolean afterAFailure) {
        List<String> freed = new ArrayList<>();
        WorldBuilder builder = game(10).onCreate(world -> List.of("a", "b")
                        .forEach(name -> world.spawn(new Team(name), new Sprite(new StringBuilder(name)))))
                .onRemove(Sprite_.TYPE, (world, entity) -> {
                    freed.add(String.valueOf(Sprite_.in(world).texture(entity)));

                    if (freed.size() == 1) {
                        throw new IllegalStateException("stuck");
                    }
                });
        World world = builder.build();
        if (afterAFailure) {
            failingTick = 1;
            assertThatThrownBy(() -> world.tick(1)).isInstanceOf(TickFailedException.class);
        }

        assertThatThrownBy(world::close).hasMessage("stuck");
        world.close();
        assertThat(freed).containsExactly("a", "b");
        try (World again = builder.build()) {
            assertThat(again.count(Sprite_.TYPE)).isEqualTo(2);
        }
    }

    @SuppressWarnings("throng")
    static final class Forgetful {
        int waves;
        transient int logged;
        final Random dice = new Random(1);
        final int limit = 3;

        @Each
        void heal(Sprite_.View sprite, Health_.Ref health) {
            health.setPoints(sprite.texture().length() + waves + logged + dice.nextInt(limit));
        }
    }

    @Test
    void aWorldWhoseStoreHasFailedCanStillBeCopied() {
        MemoryStore store = new MemoryStore(1);
        try (World world = game(1).store(store).build()) {
            hashAt(world, 4);
            store.broken = true;
            assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("disk is full");

            WorldState rescued = WorldState.of(world);
            assertThat(rescued.tick()).isEqualTo(5);
            assertThat(rescued.view().hash()).isEqualTo(world.hash());
        }
    }

    @Test
    void aSavedWorldWarnsOfStateThatTheSaveLacks() {
        WorldBuilder builder = World.builder().systems(LastFenceTest_Forgetful_.of(new Forgetful()));
        assertThat(Logged.by(() -> builder.build().close())).isEmpty();

        assertThat(Logged.by(() -> builder.store(new MemoryStore(1)).build().close()))
                .satisfiesExactly(
                        fields -> assertThat(fields).contains("[Forgetful.waves, Forgetful.dice]", "@Singleton"),
                        sprite -> assertThat(sprite).contains("Forgetful.heal", "[Sprite]", "TRANSIENT"));
    }

    @Test
    void aLevelThatIsSpawnedAgainIsWarnedOf() {
        WorldBuilder builder = World.builder().store(new MemoryStore(1));
        Runnable run = () -> {
            try (World world = builder.build()) {
                world.spawnMany(Prefab.of(), 30, new LongList());
                world.tick(1);
            }
        };
        assertThat(Logged.by(run)).isEmpty();
        assertThat(Logged.by(run)).singleElement().asString().contains("30 entities", "onCreate");
    }
}
