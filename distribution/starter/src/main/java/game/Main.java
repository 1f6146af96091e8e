package game;

import dev.throng.store.Store;
import dev.throng.world.RandomStream;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import java.nio.file.Path;

/** Runs a herd for a second of game time. Each run goes on from the last, until you delete the folder "save". */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        try (World world = World.builder()
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .systems(Herd_.of(new Herd()))
                .store(Store.at(Path.of("save")))
                .onCreate(Main::spawnHerd)
                .build()) {
            for (int i = 0; i < 60; i++) {
                world.tick(1 / 60f);
            }
            int near = world.space().countInCircle(0, 0, 50);
            System.out.println("Tick " + world.time().tick() + ": " + near + " of " + world.entityCount()
                    + " sheep are within 50 of the gate.");
        }
    }

    private static void spawnHerd(World world) {
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 10_000; i++) {
            world.spawn(
                    new Position(random.nextFloat(-100, 100), random.nextFloat(-100, 100)),
                    new Velocity(random.nextFloat(-20, 20), random.nextFloat(-20, 20)));
        }
    }
}
