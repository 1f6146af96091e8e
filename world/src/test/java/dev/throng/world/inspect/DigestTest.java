package dev.throng.world.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DigestTest {
    private static long hashAfter(BiConsumer<World, List<Long>> change) {
        World world = World.builder().build();
        world.realms().create();
        change.accept(
                world,
                List.of(
                        world.spawn(new Velocity(1, 2), new Link(0, List.of(1L, 2L)), new Team("ab")),
                        world.spawn(new Velocity(3, 4))));
        return world.hash();
    }

    @Test
    void everyFactCounts() {
        List<BiConsumer<World, List<Long>>> changes = List.of(
                (world, all) -> {},
                (world, all) -> world.spawn(),
                (world, all) -> world.set(all.get(0), new Velocity(2, 1)),
                (world, all) -> all.forEach(entity ->
                        Velocity_.in(world).setX(entity, 4 - Velocity_.in(world).x(entity))),
                (world, all) -> world.set(all.get(0), new Link(0, List.of(2L, 1L))),
                (world, all) -> world.set(all.get(0), new Link(0, List.of(1L, 2L, 0L))),
                (world, all) -> world.set(all.get(0), new Team("ba")),
                (world, all) -> world.add(all.get(0), new Frozen()),
                (world, all) -> world.add(all.get(1), new Frozen()),
                (world, all) -> world.add(all.get(1), new Health(0)),
                (world, all) -> world.setEnabled(all.get(0), Velocity_.TYPE, false),
                (world, all) -> world.realms().move(all.get(0), 1),
                (world, all) -> world.setParent(all.get(0), all.get(1)),
                (world, all) -> world.setParent(all.get(1), all.get(0)),
                (world, all) -> {
                    world.destroy(all.get(1));
                    world.spawn(new Velocity(3, 4));
                });

        assertThat(changes.stream().map(DigestTest::hashAfter)).doesNotHaveDuplicates();
    }

    @Test
    void thereIsOneNotANumber() {
        assertThat(hashAfter((world, all) -> world.set(all.get(0), new Velocity(Float.NaN, 0))))
                .isEqualTo(hashAfter(
                        (world, all) -> world.set(all.get(0), new Velocity(Float.intBitsToFloat(0xFFC0_0042), 0))));
    }

    @Test
    void constantsGoByName() {
        Function<String[], Long> hash = constants -> {
            World world = World.builder().build();
            world.spawn(Prefab.of()
                    .with(
                            ComponentType.builder("Look")
                                    .fields(Field.ofEnum("colour", constants), Field.ofFlags("marks", constants))
                                    .build(),
                            Map.of("colour", "RED", "marks", Set.of("BLUE"))));
            return world.hash();
        };

        assertThat(hash.apply(new String[] {"RED", "BLUE"}))
                .isEqualTo(hash.apply(new String[] {"GREEN", "BLUE", "RED"}));
    }
}
