package dev.throng.world.timer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.world.Commands;
import dev.throng.world.Entity;
import dev.throng.world.Snapshot;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Specs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
    private final List<String> fired = new ArrayList<>();
    private final World world = World.builder()
            .systems(Specs.hearing("hear", Hit_.TYPE, this::note))
            .build();

    private void note(Hit hit) {
        fired.add(hit.damage() + "@" + world.time().tick());
    }

    private long start(int number, Function<Commands, Long> timer) {
        long[] handle = new long[1];
        world.apply(commands -> {
            handle[0] = timer.apply(commands);
            Hit_.sendOn(commands, handle[0], Entity.NONE, number);
        });
        return handle[0];
    }

    private void tick(int ticks, float step) {
        IntStream.range(0, ticks).forEach(unused -> world.tick(step));
    }

    @Test
    void timersCountTicksOrSecondsAndTheOldestGoesFirst() {
        long once = start(1, commands -> commands.afterTicks(2));
        start(2, commands -> commands.everyTicks(2));
        start(3, commands -> commands.afterSeconds(0.75));
        start(4, commands -> commands.afterSeconds(0));

        tick(4, 0.5f);

        assertThat(fired).containsExactly("4@1", "3@2", "1@2", "2@2", "2@4");
        assertThat(world.isAlive(once)).isFalse();
        assertThat(world.entityCount()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 30, 50, 144})
    void theTicksLeftAreThoseUntilItFires(int ticksASecond) {
        tick(1, 1f / ticksASecond);
        for (double seconds : new double[] {0, 0.1, 0.37, 1, 2.5}) {
            long timer = world.afterSeconds(seconds);
            assertThat(world.time().secondsLeft(timer)).isCloseTo(seconds, within(1e-9));
            for (long left = world.time().ticksLeft(timer); left > 0; left--) {
                assertThat(world.isAlive(timer)).isTrue();
                assertThat(world.time().ticksLeft(timer)).isEqualTo(left);
                tick(1, 1f / ticksASecond);
            }
            assertThat(world.isAlive(timer)).isFalse();
            assertThat(world.time().secondsLeft(timer)).isZero();
        }
    }

    @Test
    void theTimeLeftStartsAgainAndStandsStillInASleepingRealm() {
        long timer = world.everyTicks(3);
        assertThat(world.time().secondsLeft(timer)).isInfinite();
        tick(4, 0.5f);
        assertThat(world.time().ticksLeft(timer)).isEqualTo(2);
        world.realms().sleep(0);
        tick(5, 0.5f);
        assertThat(world.time().secondsLeft(timer)).isEqualTo(1);

        Time time = world.time();
        world.apply(
                commands -> assertThat(time.ticksLeft(commands.afterTicks(1))).isEqualTo(Long.MAX_VALUE));
        assertThatThrownBy(() -> time.ticksLeft(world.spawn())).hasMessageContaining("is not a timer");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 50, 60, 100, 144})
    void aPeriodDoesNotDriftOverAnHour(int ticksASecond) {
        start(0, commands -> commands.everySeconds(1));

        tick(3600 * ticksASecond + 1, 1f / ticksASecond);

        assertThat(fired).hasSize(3600).startsWith("0@" + ticksASecond, "0@" + 2 * ticksASecond);
    }

    @Test
    void aLongStepFiresInTheOrderOfTheMoments() {
        start(1, commands -> commands.everySeconds(0.4));
        start(2, commands -> commands.everySeconds(0.3));

        tick(3, 0);
        tick(1, 1);

        assertThat(fired).containsExactly("2@4", "1@4", "2@4", "1@4", "2@4");
    }

    @Test
    void aTimerIsCancelledByDestroyingItOrItsParent() {
        long owner = world.spawn();
        world.setParent(start(1, commands -> commands.everyTicks(1)), owner);
        long other = start(2, commands -> commands.afterTicks(2));
        tick(1, 1);

        world.destroy(owner);
        world.destroy(other);
        tick(3, 1);

        assertThat(fired).containsExactly("1@1");
    }

    @Test
    void aSleepingRealmStopsItsTimersAndOneThatLeavesKeepsItsTimeLeft() {
        int realm = world.realms().create();
        world.realms().move(start(1, commands -> commands.afterTicks(3)), realm);
        long leaver = start(2, commands -> commands.afterSeconds(3));
        world.realms().move(leaver, realm);
        tick(1, 1);
        world.realms().sleep(realm);
        tick(9, 1);
        world.realms().move(leaver, 0);
        tick(10, 1);
        world.realms().wake(realm);
        tick(5, 1);

        assertThat(fired).containsExactly("2@12", "1@22");
    }

    @Test
    void aTimerGoesBackWithASnapshot() {
        start(1, commands -> commands.afterTicks(2));
        Snapshot snapshot = world.snapshot();
        tick(3, 1);
        world.restore(snapshot);
        tick(3, 1);

        assertThat(fired).containsExactly("1@2", "1@2");
    }

    @Test
    void aBadTimerIsRefused() {
        long plain = world.spawn();

        assertThatThrownBy(() -> start(0, commands -> commands.afterTicks(0)))
                .hasMessageContaining("cannot wait 0 ticks");
        assertThatThrownBy(() -> start(0, commands -> commands.afterSeconds(Double.NaN)))
                .hasMessageContaining("cannot wait NaN seconds");
        assertThatThrownBy(() -> start(0, commands -> commands.everySeconds(0)))
                .hasMessageContaining("at least 0.0001");
        assertThatThrownBy(() -> start(0, commands -> plain)).hasMessageContaining("is not a timer");
        assertThat(world.entityCount()).isOne();
        start(0, commands -> commands.everySeconds(0.001));
        assertThatThrownBy(() -> world.tick(1e9f))
                .hasMessageContainingAll("failed in the timers", "Take shorter steps");
    }
}
