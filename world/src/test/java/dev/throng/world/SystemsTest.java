package dev.throng.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SystemsTest {
    static final class Herd {
        @Each(parallel = true)
        @Without(Frozen.class)
        void move(Position_.Ref p, Velocity_.View v, Time time) {
            p.set(p.x() + v.x() * time.step(), p.y() + v.y() * time.step());
        }
    }

    @ParameterizedTest
    @EnumSource(Storage.class)
    void aSystemVisitsItsMatchesWhateverTheirStorage(Storage storage) {
        try (World world = World.builder()
                .storage(Velocity_.TYPE, storage)
                .storage(Frozen_.TYPE, storage)
                .systems(SystemsTest_Herd_.of(new Herd()))
                .build()) {
            long[] herd = new long[5000];
            for (int i = 0; i < herd.length; i++) {
                herd[i] = world.spawn(new Position(i, 0), new Velocity(2, i));
                if (i % 97 == 0) {
                    world.add(herd[i], new Frozen());
                }
            }
            world.tick(0.5f);
            for (int i = 0; i < herd.length; i++) {
                assertThat(world.get(herd[i], Position_.TYPE))
                        .isEqualTo(i % 97 == 0 ? new Position(i, 0) : new Position(i + 1, i / 2f));
            }
            world.validate();
        }
    }
}
