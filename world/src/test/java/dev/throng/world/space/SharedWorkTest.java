package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Pairs;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spaces large enough for their upkeep and pairs to be spread over the workers. */
class SharedWorkTest {
    @ParameterizedTest
    @CsvSource({"260000, 1", "30000, 70"})
    void anyNumberOfWorkersFindsTheSameInTheSameOrder(int count, int realms) {
        long[] alone = found(1, count, realms);
        assertThat(alone.length).isGreaterThan(count / 4);
        assertThat(Arrays.mismatch(found(3, count, realms), alone)).isEqualTo(-1);
    }

    private static long[] found(int workers, int count, int realms) {
        SpaceSpec spec = SpaceSpec.at(Position_.X, Position_.Y).halfSize(2);
        try (World world = World.builder().workers(workers).space(spec).build()) {
            SplittableRandom random = new SplittableRandom(5);
            float side = (float) Math.sqrt(160.0 * count / realms);
            int[] realmIds = IntStream.range(0, realms)
                    .map(i -> i == 0 ? 0 : world.realms().create())
                    .toArray();
            for (int i = 0; i < count; i++) {
                long entity = world.spawn(new Position(random.nextFloat(side), random.nextFloat(side)));
                world.realms().move(entity, realmIds[i % realms]);
            }
            world.tick(1);
            LongList found = new LongList();
            Pairs pairs = new Pairs();
            Hits hits = new Hits();
            for (int realm : realmIds) {
                Space space = world.space().inRealm(realm);
                for (int i = 0, size = space.pairs(pairs); i < size; i++) {
                    found.add(pairs.firstEntity(i));
                    found.add(pairs.secondEntity(i));
                }
                for (int i = 0, size = space.circle(side / 2, side / 2, 100, hits); i < size; i++) {
                    found.add(hits.entity(i));
                }
            }
            return found.toArray();
        }
    }
}
