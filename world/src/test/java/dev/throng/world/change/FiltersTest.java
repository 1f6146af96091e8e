package dev.throng.world.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.Handles;
import dev.throng.world.Added;
import dev.throng.world.Changed;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.Removed;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The model test holds filters to a naive world. These are the cases that a user would try first. */
class FiltersTest {
    static final class Observers {
        final List<Long> added = new ArrayList<>();
        final List<Long> changed = new ArrayList<>();
        final List<Long> rarely = new ArrayList<>();
        final List<String> removed = new ArrayList<>();

        @Each
        @Added(Health.class)
        void added(long entity) {
            added.add(entity);
        }

        @Each
        @Changed(Health.class)
        void changed(long entity) {
            changed.add(entity);
        }

        @Each(every = 10)
        @Changed(Health.class)
        void rarely(long entity) {
            rarely.add(entity);
        }

        @Each(every = 2)
        @Removed(Health.class)
        void removed(long entity, Health_.View old) {
            removed.add(Handles.toString(entity) + " had " + old.points());
        }
    }

    private final Observers seen = new Observers();

    private World world(Storage storage) {
        return World.builder()
                .storage(Health_.TYPE, storage)
                .systems(FiltersTest_Observers_.of(seen))
                .build();
    }

    private static void tick(World world, int ticks) {
        IntStream.range(0, ticks).forEach(unused -> world.tick(1));
    }

    @EachStorage
    void aChangeIsExactToTheEntityAndSeenOnceByEachSystem(Storage storage) {
        World world = world(storage);
        List<Long> all = IntStream.range(0, 200)
                .mapToObj(i -> world.spawn(new Health(i)))
                .toList();
        tick(world, 10);
        assertThat(List.of(seen.added, seen.changed, seen.rarely)).containsOnly(all);
        List.of(seen.added, seen.changed, seen.rarely).forEach(List::clear);

        world.set(all.get(5), new Health(5));
        world.set(all.get(70), new Health(-1));
        world.add(all.get(71), new Velocity(0, 0));
        tick(world, 1);
        world.query(QuerySpec.all().without(Velocity_.TYPE)).forEachCluster(cluster -> {
            int[] points = cluster.write(Health_.POINTS);
            points[cluster.offset(Health_.TYPE) + 6] += cluster.id() == 1 ? 1 : 0;
        });
        tick(world, 19);

        assertThat(seen.added).isEmpty();
        assertThat(seen.changed).containsExactly(all.get(70), all.get(70));
        assertThat(seen.rarely).containsExactly(all.get(70));
    }

    @EachStorage
    void aRemovalGivesTheLastValue(Storage storage) {
        World world = world(storage);
        long stays = world.spawn(new Health(1));
        long goes = world.spawn(new Health(2));
        tick(world, 1);
        Health_.in(world).setPoints(stays, 7);
        world.remove(stays, Health_.TYPE);
        world.destroy(goes);
        world.add(stays, new Health(3));

        tick(world, 4);

        assertThat(seen.removed).containsExactly("0v1 had 7", "1v1 had 2");
        assertThat(seen.added).containsExactly(stays, goes, stays);
    }

    @Test
    void notANumberIsNoChangeButTheOtherZeroIs() {
        List<Long> changed = new ArrayList<>();
        World world = World.builder()
                .systems(Specs.visiting("watch", changed::add).changed(Velocity_.TYPE))
                .build();
        List<Long> all = IntStream.range(0, 128)
                .mapToObj(i -> world.spawn(new Velocity(Float.NaN, 0)))
                .toList();
        world.tick(1);
        changed.clear();

        all.forEach(entity -> world.set(entity, new Velocity(Float.intBitsToFloat(0x7FC0_0123), 0)));
        world.set(all.get(100), new Velocity(Float.NaN, -0f));
        world.tick(1);

        assertThat(changed).containsExactly(all.get(100));
    }
}
