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

class WholeTablesTest {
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
                assertThatThrownBy(() -> world.tick(1)).hasMessageContainingAll(Handles.toString(stray), "NaN");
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
