package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.TemporaryFolder;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.collections.LongList;
import dev.throng.spatial.Kernel;
import dev.throng.store.Store;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A whole tick of a Throng world. */
final class ThrongTick implements Trial {

    /** What a world has beyond the plain tick. */
    enum Extra {
        NONE,
        STORE,
        CHURN
    }

    private final World world;
    private final @Nullable TemporaryFolder folder;

    /** Each realm is a world of its own, with all of these boxes. */
    ThrongTick(Boxes boxes, int realms, int workers, Extra extra) {
        LongList plainBoxes = new LongList();
        folder = extra == Extra.STORE ? new TemporaryFolder() : null;
        WorldBuilder builder = World.builder()
                .workers(workers)
                .kernel(Kernel.valueOf(KernelChoice.current().name()))
                .space(SpaceSpec.at(Position_.X, Position_.Y).halfSize(Swarm.HALF_SIZE))
                .systems(Swarm_.of(new Swarm(boxes.side())))
                .systems(extra == Extra.CHURN ? Turnover_.of(new Turnover(boxes, plainBoxes)) : List.of())
                .onCreate(fresh -> {
                    for (int realm = 0; realm < realms; realm++) {
                        fill(
                                fresh,
                                realm == 0 ? 0 : fresh.realms().create(),
                                boxes,
                                extra == Extra.CHURN ? plainBoxes::add : entity -> {});
                    }
                    IntStream.of(fresh.realms().all()).forEach(realm -> fresh.spawnIn(realm, Prefab.of(new Umpire(0))));
                });
        world = (folder == null ? builder : builder.store(Store.at(folder.path))).build();
    }

    /** Makes a plain world of uniform boxes. */
    ThrongTick(int count, int workers) {
        this(new Boxes(count), 1, workers, Extra.NONE);
    }

    private static void fill(World world, int realm, Boxes boxes, LongConsumer plainBoxes) {
        Prefab box = Prefab.of(new Position(0, 0), new Velocity(0, 0));
        Position_.Access positions = Position_.in(world);
        Velocity_.Access velocities = Velocity_.in(world);
        for (int i = 0; i < boxes.crowd.count; i++) {
            long entity = world.spawnIn(realm, box);
            positions.set(entity, boxes.crowd.x[i], boxes.crowd.y[i]);
            velocities.set(entity, boxes.velocityX[i], boxes.velocityY[i]);
            if (i % Swarm.BOXES_A_SCOUT == 0) {
                world.add(entity, Scout_.TYPE);
            } else {
                plainBoxes.accept(entity);
            }
        }
    }

    @Override
    public long run() {
        world.tick(1 / 60f);
        return world.time().tick();
    }

    @Override
    public long checksum(long result) {
        return holders(Umpire_.TYPE).map(Umpire_.in(world)::touching).sum()
                + holders(Scout_.TYPE).map(Scout_.in(world)::seen).sum();
    }

    private LongStream holders(ComponentType<?> type) {
        return LongStream.of(
                world.query(QuerySpec.all().with(type)).collect(new LongList()).toArray());
    }

    @Override
    public void close() {
        world.close();
        if (folder != null) {
            folder.close();
        }
    }
}
