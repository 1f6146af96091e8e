package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.world.Prefab;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ManyMoversTest {
    @Test
    void aTableInWhichOnlySomeMoveOrAreNewGoesWhole() {
        try (World world = World.builder()
                .workers(2)
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .build()) {
            Position_.Access positions = Position_.in(world);
            List<Long> entities = new ArrayList<>();
            for (int tick = 0; tick < 4; tick++) {
                for (int i = 0; i < 30_000; i++) {
                    entities.add(world.spawn(new Position(i, tick)));
                }
                for (int i = tick; i < entities.size(); i += 3) {
                    positions.setY(entities.get(i), -1 - tick);
                }
                for (int i = 0; i < 100; i++) {
                    world.destroy(entities.remove(211 * i));
                }
                world.tick(1);
                assertThat((long) world.space().countInBox(0, -9, 30_000, -1))
                        .isEqualTo(entities.stream()
                                .filter(entity -> positions.y(entity) < 0)
                                .count());
                world.validate();
            }
        }
    }

    @Test
    void workersPassOnManyRealmsAndABadValueCanBeMended() {
        try (World world = World.builder()
                .workers(3)
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .build()) {
            List<Long> entities = new ArrayList<>();
            for (int realm = 0; realm < 40; realm++) {
                int id = world.realms().create();
                IntStream.range(0, 500).forEach(i -> entities.add(world.spawnIn(id, Prefab.of(new Position(i, 0)))));
            }
            world.tick(1);
            Position_.Access positions = Position_.in(world);
            entities.forEach(entity -> positions.setY(entity, 50));
            long stray = entities.get(7777);
            positions.setY(stray, Float.NaN);
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(() -> world.space().size()).hasMessageContainingAll(Handles.toString(stray), "NaN");
            }
            positions.setY(stray, 50);
            world.tick(1);
            for (int realm = 1; realm <= 40; realm++) {
                assertThat(world.space().inRealm(realm).countInBox(0, 49, 500, 51))
                        .isEqualTo(500);
            }
            world.validate();
        }
    }
}
