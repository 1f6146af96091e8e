package dev.throng.world.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.fixture.Results;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeepFamiliesTest {
    /** Long enough that quadratic work would never end. */
    private static final int LENGTH = 60_000;

    private final World world = World.builder().workers(1).build();

    @ParameterizedTest
    @ValueSource(strings = {"call", "command", "edit"})
    void aChainIsBuiltFromEitherEnd(String way) {
        for (boolean leafFirst : List.of(true, false)) {
            LongList chain = new LongList();
            world.spawnMany(Prefab.of(), LENGTH, chain);
            Consumer<BiConsumer<Long, Long>> linking = link -> IntStream.range(1, LENGTH)
                    .map(i -> leafFirst ? LENGTH - i : i)
                    .forEach(i -> link.accept(chain.get(i), chain.get(i - 1)));
            switch (way) {
                case "call" -> linking.accept(world::setParent);
                case "command" -> world.apply(commands -> linking.accept(commands::setParent));
                default -> world.perform((edit, same) -> linking.accept(edit::setParent));
            }
            assertThat(world.hierarchy().depth(chain.last())).isEqualTo(LENGTH - 1);
            assertThatThrownBy(() -> world.setParent(chain.get(0), chain.last()))
                    .hasMessageContaining("its own ancestor");
        }
        world.validate();
    }

    @Test
    void aChildDiesWithAParentThatDiesInThePhaseInEitherOrder() {
        long early = world.spawn();
        long late = world.spawn();
        long sword = world.spawn();
        world.apply(commands -> {
            commands.destroy(early);
            commands.setParent(commands.spawn(), early);
            commands.setParent(sword, early);
            commands.setParent(commands.spawn(), late);
            commands.destroy(late);
        });
        assertThat(world.entityCount()).isZero();

        long shield = world.spawn();
        world.apply(commands -> {
            commands.setParent(commands.everyTicks(1), early);
            commands.setParent(shield, early);
        });
        assertThat(Results.matches(world.query(QuerySpec.all()))).containsExactly(shield);
    }
}
