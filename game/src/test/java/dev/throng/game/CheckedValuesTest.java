package dev.throng.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.game.arena.Arena;
import dev.throng.game.perception.Perception;
import dev.throng.game.perception.Sight;
import dev.throng.game.perception.Sight_;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckedValuesTest {
    private static List<?> oddValues(Field<?> field) {
        return switch (field.kind()) {
            case FLOAT, DOUBLE ->
                List.of(
                        -1.0,
                        0.0,
                        1e-40,
                        1e30,
                        -1e30,
                        1e308,
                        Double.NaN,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY);
            case INT -> List.of(-1, 0, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> List.of(0L, -1L);
            case ENTITY -> List.of(0L, 77L, Long.MAX_VALUE);
            case ENUM -> field.constants();
            case LIST -> List.of(List.of());
            default -> List.of();
        };
    }

    @Test
    void whateverAnEditWritesToAToolkitComponentIsRefusedOrDoesNoHarm() {
        try (World world = Skirmish.of(30).workers(1).build()) {
            IntStream.range(0, 12).forEach(tick -> world.tick(0.1f));
            Snapshot sound = world.snapshot();
            List<String> refused = new ArrayList<>();
            List<String> harmful = new ArrayList<>();
            for (ComponentType<?> type : world.types()) {
                if (!type.name().startsWith("game.") || type.role() == ComponentType.Role.EVENT) {
                    continue;
                }
                for (Field<?> field : type.fields()) {
                    for (Object value : oddValues(field)) {
                        world.restore(sound);
                        List<Long> holders = new ArrayList<>();
                        if (type.role() == ComponentType.Role.SINGLETON) {
                            holders.add(Entity.NONE);
                        } else {
                            world.query(QuerySpec.all().with(type)).forEach(holders::add);
                        }
                        try {
                            world.perform(
                                    (edit, same) -> holders.forEach(holder -> edit.setValue(holder, field, value)));
                            IntStream.range(0, 4).forEach(tick -> world.tick(0.1f));
                        } catch (TickFailedException e) {
                            harmful.add(field + " = " + value + ": " + e.getMessage());
                        } catch (IllegalArgumentException | IllegalStateException e) {
                            refused.add(field + " = " + value);
                        }
                    }
                }
            }
            assertThat(harmful).isEmpty();
            assertThat(refused)
                    .contains(
                            "game.Sight.range = -1.0", "game.Memories.x = []", "game.Targeter.preference = BEST_SCORE")
                    .doesNotContain("game.Sight.range = 0.0", "game.Collider.mass = Infinity");
        }
    }

    @Test
    void aConeIsRefusedInAWorldThatHasNoFacing() {
        try (World world =
                World.builder().with(Perception.in(Arena.balls(false))).build()) {
            long agent = world.spawn(Sight.within(5));

            assertThatThrownBy(() -> world.perform((edit, same) -> edit.setDouble(agent, Sight_.HALF_ANGLE, 1)))
                    .hasMessageContainingAll("game.Sight.halfAngle", "Perception.facing");
            assertThatThrownBy(() -> Sight_.in(world).setRange(agent, -1))
                    .hasMessage("game.Sight.range cannot be -1. It must be at least 0.");
        }
    }
}
