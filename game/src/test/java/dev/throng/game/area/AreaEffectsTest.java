package dev.throng.game.area;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.collections.Handles;
import dev.throng.game.arena.Arena;
import dev.throng.game.arena.Vector;
import dev.throng.game.perception.Opaque;
import dev.throng.world.RandomStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreaEffectsTest {
    @Property(tries = 20, seed = "1")
    void effectsReachWhatAScanSaysNearestFirst(@ForAll long seed, @ForAll boolean solid) {
        AreaEffects effects =
                AreaEffects.in(Arena.balls(solid)).blockedBy(Arena.balls(solid)).blockedBy(Arena.boxes(solid));
        try (Arena arena = new Arena(seed, solid, effects)) {
            RandomStream random = arena.random;
            arena.stir(80, entity -> {
                arena.maybe(0.15, entity, new Opaque());
                arena.maybe(
                        0.4,
                        entity,
                        AreaEffect.of(random.nextInt(9), 50, random.nextFloat(0, 15), arena.pick(Falloff.values()))
                                .onLayers(random.nextInt(1, 8))
                                .every(1));
            });
            arena.tick();
            assertThat(arena.events(Affected.class)).isNotEmpty().allSatisfy(event -> check(arena, event));
            for (long source : arena.all(AreaEffect_.TYPE)) {
                AreaEffect effect = arena.world.get(source, AreaEffect_.TYPE);
                assertThat(arena.events(Affected.class).stream()
                                .filter(event -> event.source() == source)
                                .map(Affected::target))
                        .containsExactlyElementsOf(arena.ballsNear(source, effect.radius(), effect.layers())
                                .filter(ball -> arena.isClear(source, ball))
                                .sorted(Comparator.<Long>comparingDouble(ball -> arena.distance(source, ball))
                                        .thenComparingInt(Handles::index))
                                .toList());
            }
        }
    }

    private static void check(Arena arena, Affected event) {
        AreaEffect effect = arena.world.get(event.source(), AreaEffect_.TYPE);
        double part = effect.falloff().at(arena.distance(event.source(), event.target()), effect.radius());
        Vector away =
                arena.centre(event.target()).minus(arena.centre(event.source())).unit();
        assertThat(event.kind()).isEqualTo(effect.kind());
        assertThat((double) event.strength()).isCloseTo(50 * part, within(1e-3));
        assertThat(away.minus(new Vector(event.directionX(), event.directionY(), event.directionZ()))
                        .length())
                .isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource({"NONE, 1, 1", "LINEAR, 0.75, 0", "QUADRATIC, 0.5625, 0", "SMOOTH, 0.84375, 0"})
    void falloffsHaveTheirCurves(Falloff falloff, double atAQuarter, double atTheEdge) {
        assertThat(List.of(falloff.at(0, 0), falloff.at(0, 8), falloff.at(2, 8), falloff.at(8, 8), falloff.at(9, 8)))
                .containsExactly(1.0, 1.0, atAQuarter, atTheEdge, 0.0);
    }

    @Test
    void anEffectActsOnceUnlessItRepeats() {
        try (Arena arena = Arena.flat(AreaEffects.in(Arena.balls(false)))) {
            long grenade = arena.box(0, 0, 1, 1, AreaEffect.of(1, 10, 5, Falloff.NONE));
            arena.box(0, 0, 1, 1, AreaEffect.of(2, 10, 5, Falloff.NONE).every(4));
            arena.ball(3, 0, 1);
            List<Integer> kinds = new ArrayList<>();
            for (int tick = 0; tick < 12; tick++) {
                arena.tick();
                arena.events(Affected.class).forEach(event -> kinds.add(event.kind()));
            }
            assertThat(kinds).containsExactlyInAnyOrder(1, 2, 2, 2);
            assertThat(arena.world.has(grenade, AreaEffect_.TYPE)).isFalse();
        }
    }

    @Test
    void aBlastCanBeShielded() {
        try (Arena arena =
                Arena.flat(builder -> builder.space(Arena.balls(false)).space(Arena.boxes(false)))) {
            arena.ball(4, 0, 1);
            long exposed = arena.ball(0, -6, 1);
            arena.box(2, 0, 0.5f, 1);
            Blast blast = new Blast();
            assertThat(blast.circle(arena.world.space(), 0, 0, 10, Falloff.LINEAR, null))
                    .isEqualTo(2);
            assertThat(blast.shieldBy(arena.world.space("boxes"))).isEqualTo(1);
            assertThat(blast.entity(0)).isEqualTo(exposed);
            assertThat(List.of(blast.strength(0), blast.directionY(0))).containsExactly(0.5f, -1f);
        }
    }
}
