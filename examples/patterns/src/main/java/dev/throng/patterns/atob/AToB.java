package dev.throng.patterns.atob;

import dev.throng.collections.LongList;
import dev.throng.world.Changed;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Prefab;
import dev.throng.world.World;

@Component
record Gear(int armour, int shield) {}

/** Derived from {@link Gear}, and written by nothing else. */
@Component
record Defence(int rating) {}

/** A-to-B transform: one table's columns are read to write another's, and only where the source has changed. */
public final class AToB {
    private int rated;

    /** The sum of all ratings, and how many were computed on the way. */
    public record Result(long totalDefence, int rated) {}

    @Each
    @Changed(Gear.class)
    void rate(Gear_.View gear, Defence_.Ref defence) {
        defence.setRating(2 * gear.armour() + gear.shield());
        rated++;
    }

    /** Starts knights with armour 10 and no shield, and in each later tick gives one of them a shield. */
    public static Result run(int count, int... shields) {
        AToB system = new AToB();
        try (World world = World.builder().systems(AToB_.of(system)).build()) {
            LongList knights = new LongList();
            world.spawnMany(Prefab.of(new Gear(10, 0), new Defence(0)), count, knights);
            world.tick(1);
            for (int i = 0; i < shields.length; i++) {
                Gear_.in(world).setShield(knights.get(i), shields[i]);
                world.tick(1);
            }
            Defence_.Reader defence = Defence_.in(world);
            long total = 0;
            for (int i = 0; i < count; i++) {
                total += defence.rating(knights.get(i));
            }
            return new Result(total, system.rated);
        }
    }

    public static void main(String[] arguments) {
        System.out.println(run(10_000, 5, 0, 8));
    }
}
