package dev.throng.world.engine;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Label_;
import dev.throng.world.fixture.Score;
import dev.throng.world.fixture.Specs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailedTickTest {
    static final class Fragile {
        @Each
        void divide(long entity, Health_.Ref health, Commands commands) {
            commands.spawn(new Frozen());
            commands.destroy(entity);
            health.setPoints(100 / health.points());
        }
    }

    private final World world =
            World.builder().systems(FailedTickTest_Fragile_.of(new Fragile())).build();
    private final long sound = world.spawn(new Health(5));
    private final long broken = world.spawn(new Health(0));
    private final Snapshot before = world.snapshot();
    private final long hash = world.hash();
    private final Throwable failure = catchThrowable(() -> world.tick(1));

    @Test
    void theWorldCanBeReadButRefusesChanges() {
        assertThat(failure)
                .isInstanceOf(TickFailedException.class)
                .hasMessage("Tick 1 failed in Fragile.divide: / by zero")
                .hasCauseInstanceOf(ArithmeticException.class);
        assertThat(Health_.in(world).points(sound)).isEqualTo(20);
        List<Runnable> changes = List.of(
                () -> world.tick(1),
                world::flush,
                world::spawn,
                world::snapshot,
                () -> world.set(sound, new Health(1)),
                () -> world.setSingleton(new Score(1, 1)),
                () -> world.query(QuerySpec.all()).forEachCluster(cluster -> cluster.write(Health_.POINTS)));
        changes.forEach(change ->
                assertThatIllegalStateException().isThrownBy(change::run).withMessageContaining("acceptPartialTick()"));
        world.validate();
        world.close();
    }

    @Test
    void aRestoreUndoesIt() {
        world.restore(before);

        assertThat(world.hash()).isEqualTo(hash);
        assertThat(world.time().tick()).isZero();
        assertThatThrownBy(world::acceptPartialTick).hasMessageContaining("No tick has failed");
    }

    @Test
    void acceptingKeepsItsWritesAndDropsItsCommands() {
        world.acceptPartialTick();

        assertThat(matches(world.query(QuerySpec.all()))).containsExactly(sound, broken);
        assertThat(Health_.in(world).points(sound)).isEqualTo(20);
        world.set(broken, new Health(1));
        world.tick(1);
        assertThat(world.count(Frozen_.TYPE)).isEqualTo(world.entityCount()).isEqualTo(2);
        world.validate();
    }

    @Test
    void anErrorFailsTheTickTooAndSoDoesAListenerThatThrowsARefusal() {
        World overflowing = World.builder()
                .systems(Specs.running("deep", () -> {
                    throw new StackOverflowError();
                }))
                .build();
        World circular = World.builder()
                .onRefusal(refusal -> {
                    throw refusal;
                })
                .systems(Specs.commanding("loop", commands -> {
                    long entity = commands.spawn();
                    commands.setParent(entity, entity);
                    commands.spawn();
                }))
                .build();

        assertThatThrownBy(() -> overflowing.tick(1)).isInstanceOf(StackOverflowError.class);
        assertThatThrownBy(overflowing::spawn).hasMessageContaining("The last tick failed");
        assertThatThrownBy(() -> circular.tick(1))
                .hasMessageContainingAll("failed in the commands of loop", "its own ancestor");
        circular.validate();
    }

    @Test
    void aSystemThatNeverStartedKeepsItsEventsAndChanges() {
        List<Object> seen = Collections.synchronizedList(new ArrayList<>());
        World clashing = World.builder()
                .systems(
                        Specs.withWorld("clash", self -> self.set(self.spawn(new Label("b")), new Label("a")))
                                .when(self -> self.time().tick() == 1),
                        Specs.hearing("hear", Hit_.TYPE, seen::add).parallel(),
                        Specs.visiting("watch", seen::add).added(Health_.TYPE).parallel(),
                        Specs.once("look", setup -> setup.index(Label_.TEXT), index -> {})
                                .parallel())
                .build();
        long first = clashing.spawn(new Label("a"));
        long healthy = clashing.spawn(new Health(1));
        clashing.send(new Hit(0, 1));
        assertThatThrownBy(() -> clashing.tick(1)).hasMessageContainingAll("Label.text is unique", "by clash");

        clashing.acceptPartialTick();
        clashing.destroy(first);
        clashing.tick(1);

        assertThat(seen).containsExactlyInAnyOrder(new Hit(0, 1), healthy);
    }
}
