package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.spatial.Kernel;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;

/** The box queries from a system. A run is a whole tick, in which nothing moves. */
final class WorldBoxes implements Trial {
    private final Lookout lookout;
    private final World world;

    WorldBoxes(Crowd crowd) {
        lookout = new Lookout(crowd);
        world = World.builder()
                .workers(1)
                .kernel(Kernel.valueOf(KernelChoice.current().name()))
                .space(SpaceSpec.at(Place_.X, Place_.Y).halfSize(2))
                .systems(Lookout_.of(lookout))
                .build();
        for (int i = 0; i < crowd.count; i++) {
            world.spawn(new Place(crowd.x[i], crowd.y[i]));
        }
    }

    @Override
    public void reset() {
        lookout.nextTargets();
    }

    @Override
    public long run() {
        world.tick(1);
        return lookout.indexes;
    }

    @Override
    public void close() {
        world.close();
    }
}
