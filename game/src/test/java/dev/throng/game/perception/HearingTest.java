package dev.throng.game.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.game.arena.Arena;
import dev.throng.game.arena.Vector;
import dev.throng.world.RandomStream;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HearingTest {
    @Property(tries = 20, seed = "1")
    void agentsHearWhatAScanSaysLoudestFirst(@ForAll long seed, @ForAll boolean solid) {
        try (Arena arena = new Arena(seed, solid, Perception.in(Arena.balls(solid)))) {
            RandomStream random = arena.random;
            for (int tick = 0; tick < 3; tick++) {
                arena.stir(60, entity -> {
                    arena.maybe(0.5, entity, new Noise(Math.max(0, random.nextFloat(-3, 25)), random.nextInt(1, 4)));
                    arena.maybe(
                            0.5,
                            entity,
                            Hearing.from(random.nextFloat(-8, 8))
                                    .noticing(random.nextInt(1, 4))
                                    .atMost(random.nextInt(8)));
                });
                arena.tick();
                assertThat(arena.all(Hearing_.TYPE)).isNotEmpty().allSatisfy(agent -> check(arena, agent));
            }
        }
    }

    private static void check(Arena arena, long agent) {
        Hearing hearing = arena.world.get(agent, Hearing_.TYPE);
        Noise_.Reader noises = Noise_.in(arena.world);
        ToDoubleFunction<Long> level = source -> noises.loudness(source)
                - arena.centre(source).minus(arena.centre(agent)).length();
        HeardNoises heard = arena.world.get(agent, HeardNoises_.TYPE);
        assertThat(heard.source())
                .isEqualTo(arena.around(agent, Noise_.TYPE)
                        .filter(source ->
                                noises.loudness(source) > 0 && (noises.layers(source) & hearing.layers()) != 0)
                        .filter(source -> level.applyAsDouble(source) >= hearing.threshold())
                        .sorted(Comparator.comparingDouble(level).reversed())
                        .limit(hearing.limit())
                        .toList());
        for (int i = 0; i < heard.source().size(); i++) {
            long source = heard.source().get(i);
            Vector direction = new Vector(
                    heard.directionX().get(i),
                    heard.directionY().get(i),
                    heard.directionZ().get(i));
            assertThat((double) heard.level().get(i)).isCloseTo(level.applyAsDouble(source), within(1e-4));
            assertThat(direction
                            .minus(arena.centre(source)
                                    .minus(arena.centre(agent))
                                    .unit())
                            .length())
                    .isLessThan(1e-5);
        }
    }

    @Test
    void disabledEarsHearNothing() {
        try (Arena arena = Arena.flat(Perception.in(Arena.balls(false)))) {
            long agent = arena.ball(0, 0, 1, Hearing.from(0));
            arena.ball(0, 0, 1, Noise.of(5));
            arena.tick();
            assertThat(arena.world.get(agent, HeardNoises_.TYPE).directionX()).containsExactly(0f);
            arena.world.setEnabled(agent, Hearing_.TYPE, false);
            arena.tick();
            assertThat(arena.world.get(agent, HeardNoises_.TYPE).source()).isEmpty();
        }
    }
}
