package dev.throng.store;

import dev.throng.world.Changed;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Indexed;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;
import dev.throng.world.Saving;
import dev.throng.world.Singleton;
import dev.throng.world.Storage;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** A small game whose next tick depends on every kind of state that a save holds. */
public final class Meadow {
    public enum Mood {
        CALM,
        HUNGRY,
        AFRAID
    }

    @Component
    public record Spot(float x, double y) {}

    @Component
    public record Sheep(
            String name,
            Mood mood,
            Set<Mood> known,
            List<Integer> meals,
            @Entity long mother) {}

    @Component(storage = Storage.SPARSE)
    public record Wool(short length) {}

    @Component
    public record Shorn() {}

    @Component(saving = Saving.VERSIONED)
    public record Coins(@Indexed long count) {}

    @Component(saving = Saving.TRANSIENT)
    public record Picture(Object image) {}

    @Singleton
    public record Tally(long sum) {}

    @Event
    public record Bleat(int pitch) {}

    public static WorldBuilder builder() {
        return World.builder()
                .workers(1)
                .seed(3)
                .systems(Meadow_.of(new Meadow()))
                .onCreate(world -> {
                    int barn = world.realms().create();
                    for (int i = 0; i < 12; i++) {
                        long sheep = world.spawnIn(i % 4 == 0 ? barn : 0, lamb(i, Entity.NONE));
                        world.setParent(world.spawn(new Coins(i), new Picture("coin")), sheep);
                    }
                    world.apply(commands -> commands.sendOn(commands.everyTicks(3), new Bleat(7)));
                });
    }

    private static Prefab lamb(long number, long mother) {
        return Prefab.of(
                new Spot(number, 0),
                new Sheep("Dolly " + number, Mood.CALM, Set.of(Mood.AFRAID), List.of((int) number), mother));
    }

    /** Returns the hash of a world that is never saved, at each tick from 0. */
    public static long[] hashes(int ticks) {
        try (World world = builder().build()) {
            return LongStream.rangeClosed(0, ticks)
                    .map(tick -> runTo(world, tick))
                    .toArray();
        }
    }

    /** Returns the hash at that tick. */
    public static long runTo(World world, long tick) {
        while (world.time().tick() < tick) {
            world.tick(0.5f);
        }
        return world.hash();
    }

    @Each
    void graze(
            long self,
            Meadow_Spot_.Ref spot,
            Meadow_Tally_.Ref tally,
            RandomStream random,
            Commands commands,
            Time time) {
        tally.setSum(31 * tally.sum() + self);
        switch (random.nextInt(12)) {
            case 0 -> {
                commands.destroy(self);
                commands.spawn(lamb(time.tick(), self));
            }
            case 1 -> commands.set(self, new Wool((short) time.tick()));
            case 2 -> commands.remove(self, Meadow_Wool_.TYPE);
            case 3 -> commands.add(self, new Shorn());
            case 4 -> commands.setEnabled(self, Meadow_Sheep_.TYPE, time.tick() % 2 == 0);
            case 5 -> commands.send(new Bleat((int) spot.x()));
            case 6, 7 -> spot.set(spot.x() + 1, spot.y() - 0.25);
            default -> {}
        }
    }

    @Each(every = 4)
    void listen(Meadow_Bleat_.View bleat, Meadow_Tally_.Ref tally) {
        tally.setSum(17 * tally.sum() + bleat.pitch());
    }

    @Each(every = 5)
    @Changed(Spot.class)
    void notice(Meadow_Sheep_.Ref sheep, Time time) {
        sheep.setMood(List.of(Mood.values()).get((int) (time.tick() % 3)));
    }
}
