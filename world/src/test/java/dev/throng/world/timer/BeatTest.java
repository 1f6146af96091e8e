package dev.throng.world.timer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Specs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeatTest {
    private final List<Long> beats = new ArrayList<>();
    private World world;

    private WorldBuilder listening() {
        return World.builder()
                .workers(1)
                .systems(Specs.hearing(
                        "hear", Hit_.TYPE, hit -> beats.add(world.time().tick())));
    }

    private void assertBeats(int rate, double period, int ticksApart, int ticks) {
        world.apply(commands -> commands.sendOn(commands.everySeconds(period), new Hit(0, 0)));
        long start = world.time().tick();
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(1f / rate);
        }
        assertThat(beats)
                .isEqualTo(LongStream.rangeClosed(1, ticks / ticksApart)
                        .mapToObj(n -> start + n * ticksApart)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"50,1,50", "60,0.1,6", "144,0.25,36", "13,2,26", "30,0.10000000149011612,3"})
    void aTimerKeepsItsBeat(int rate, double period, int ticksApart) {
        world = listening().build();
        assertBeats(rate, period, ticksApart, 100_000);
    }

    @Test
    void itDoesSoInAWorldThatHasRunForYearsAtOtherSteps() {
        world = listening().build();
        world.tick(1e8f);
        world.tick(0.0123f);
        assertBeats(50, 0.1, 5, 200_000);
    }

    @Test
    void theClockIsTheSameAfterReopeningOrARestore() {
        WorldBuilder stored = World.builder().store(new MemoryStore(1));
        World straight = World.builder().build();
        World restored = World.builder().build();
        for (float step : new float[] {0.3f, 1 / 60f, 1 / 60f, 1 / 7f, 1 / 7f}) {
            try (World reopened = stored.build()) {
                straight.copyInto(restored);
                for (int tick = 0; tick < 77; tick++) {
                    Stream.of(straight, reopened, restored).forEach(each -> each.tick(step));
                }
                assertThat(List.of(reopened.time().seconds(), restored.time().seconds()))
                        .containsOnly(straight.time().seconds());
            }
        }
    }
}
