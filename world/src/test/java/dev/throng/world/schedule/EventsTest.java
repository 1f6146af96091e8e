package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.World;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Specs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
    static final class Combat {
        @Each(parallel = true)
        static void strike(long entity, Health_.View health, Commands commands) {
            Hit_.send(commands, entity, health.points());
        }

        @Each(phase = "late", parallel = true)
        static void echo(Hit_.View hit, Commands commands) {
            if (hit.damage() >= 0) {
                Hit_.send(commands, hit.victim(), ~hit.damage());
            }
        }

        @Each(phase = "late", parallel = true)
        static void tally(Hit_.View hit, Score_.Ref score) {
            score.setPoints(score.points() + 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void eventsFromWorkersArriveOnceAndInRowOrder(int workers) {
        List<Integer> heard = new ArrayList<>();
        try (World world = World.builder()
                .workers(workers)
                .systems(EventsTest_Combat_.of(new Combat()))
                .systems(Specs.hearing("hear", Hit_.TYPE, hit -> heard.add(hit.damage()))
                        .every(2))
                .build()) {
            IntStream.range(0, 5000).forEach(i -> world.spawn(new Health(i)));

            world.tick(1);
            world.tick(1);

            assertThat(heard)
                    .isEqualTo(IntStream.range(0, 10_000)
                            .mapToObj(i -> i < 5000 ? i : ~(i - 5000))
                            .toList());
            assertThat(world.singleton(Score_.TYPE).points()).isEqualTo(15_000);
        }
    }

    @Test
    void eventsWaitForAReaderWhoseConditionIsFalse() {
        List<Hit> heard = new ArrayList<>();
        World world = World.builder()
                .systems(Specs.hearing("hear", Hit_.TYPE, heard::add)
                        .when(self -> self.time().tick() > 2))
                .build();

        for (int tick = 0; tick < 4; tick++) {
            world.send(new Hit(0, tick));
            world.trim();
            world.tick(1);
        }

        assertThat(heard).extracting(Hit::damage).containsExactly(0, 1, 2, 3);
    }
}
