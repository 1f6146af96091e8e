package dev.throng.patterns.existence;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.Singleton;
import dev.throng.world.Storage;
import dev.throng.world.World;

@Component
record Health(int points) {}

/** There is no {@code isHealing} flag to test: a unit has this component for as long as it heals. */
@Component(storage = Storage.SPARSE)
record Healing(int pointsPerTick) {}

@Singleton
record Visits(int count) {}

/** Existence in place of flags: a system pays for the entities that need it, and not for the rest. */
public final class Existence {
    private static final int FULL = 100;

    /** How many units are at full health, and how many calls of the system that took. */
    public record Result(int healthy, int visits) {}

    @Each
    void heal(long unit, Health_.Ref health, Healing_.View healing, Visits_.Ref visits, Commands commands) {
        visits.setCount(visits.count() + 1);
        health.setPoints(Math.min(FULL, health.points() + healing.pointsPerTick()));
        if (health.points() == FULL) {
            Healing_.remove(commands, unit);
        }
    }

    /** Deals each damage to one unit of an army, and lets them heal by 5 points a tick. */
    public static Result run(int army, int ticks, int... damage) {
        try (World world =
                World.builder().systems(Existence_.of(new Existence())).build()) {
            LongList units = new LongList();
            world.spawnMany(Prefab.of(new Health(FULL)), army, units);
            for (int i = 0; i < damage.length; i++) {
                world.set(units.get(i), new Health(FULL - damage[i]));
                world.add(units.get(i), new Healing(5));
            }
            for (int tick = 0; tick < ticks; tick++) {
                world.tick(1);
            }
            return new Result(
                    army - world.count(Healing_.TYPE), Visits_.in(world).count());
        }
    }

    public static void main(String[] arguments) {
        System.out.println(run(1_000_000, 10, 12, 30, 95));
    }
}
