package dev.throng.experiments;

import dev.throng.store.Store;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomOrder;
import dev.throng.world.RandomStream;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.nio.file.Path;
import java.util.List;

/** A small random model with births and deaths. */
final class Pasture {
    @Component(name = "Sheep")
    record Sheep(int age, double weight) {}

    static final List<Measure> MEASURES = List.of(
            Measure.count("sheep", Pasture_Sheep_.TYPE),
            Measure.mean("weight", Pasture_Sheep_.WEIGHT),
            Measure.max("oldest", Pasture_Sheep_.AGE));

    @Each
    @RandomOrder
    void live(long entity, Pasture_Sheep_.Ref sheep, RandomStream random, Commands commands) {
        sheep.set(sheep.age() + 1, sheep.weight() + random.nextGaussian());
        if (random.chance(0.05)) {
            commands.destroy(entity);
            commands.spawn(new Sheep(0, 10));
        }
    }

    static WorldBuilder of(int sheep) {
        return World.builder().workers(1).systems(Pasture_.of(new Pasture())).onCreate(world -> {
            for (int i = 0; i < sheep; i++) {
                world.spawn(new Sheep(i, 10));
            }
        });
    }

    static Collector census(Path file) {
        return Collector.of(file, MEASURES).every(3);
    }

    static Collector diary(Path file) {
        return Collector.ofEach(file, QuerySpec.all(), Pasture_Sheep_.AGE, Pasture_Sheep_.WEIGHT);
    }

    static void runTo(long tick, WorldBuilder builder) {
        try (World world = builder.build()) {
            while (world.time().tick() < tick) {
                world.tick(1);
            }
        }
    }

    static List<List<String>> cells(Path file) {
        Series series = Series.read(file);
        return series.columns().stream().map(series::texts).toList();
    }

    static WorldBuilder collectingIn(Path folder) {
        return of(20).store(Store.at(folder.resolve("save")))
                .with(census(folder.resolve("census.parquet")))
                .with(diary(folder.resolve("diary.csv")));
    }

    /** Runs until it is killed, and prints each tick. */
    public static void main(String[] arguments) {
        try (World world = collectingIn(Path.of(arguments[0])).build()) {
            while (!System.out.checkError()) {
                world.tick(1);
                System.out.println(world.time().tick());
            }
        }
    }
}
