package dev.throng.patterns.hotcold;

import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Storage;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.List;

/** Hot: read and written in every tick, so it lies in the table that the system sweeps. */
@Component
record Hunger(int level, int perTick) {}

/** Cold: wanted once in a lifetime. Kept out of the table, it is not copied when the entity's row moves. */
@Component(storage = Storage.DENSE)
record Biography(String name, int yearOfBirth) {}

/** Hot and cold split: sweep the few fields that every tick needs, and fetch the others by handle when they matter. */
public final class HotAndCold {
    private static final int STARVING = 100;

    private final List<String> obituaries = new ArrayList<>();

    @Each
    void starve(long villager, Hunger_.Ref hunger, Biography_.Reader biography, Commands commands) {
        hunger.setLevel(hunger.level() + hunger.perTick());
        if (hunger.level() >= STARVING) {
            obituaries.add(biography.name(villager) + ", born " + biography.yearOfBirth(villager));
            commands.destroy(villager);
        }
    }

    /** Returns the obituaries of the villagers, one for each appetite, who starve within some ticks. */
    public static List<String> run(int ticks, int... appetites) {
        HotAndCold village = new HotAndCold();
        try (World world = World.builder().systems(HotAndCold_.of(village)).build()) {
            for (int i = 0; i < appetites.length; i++) {
                world.spawn(new Hunger(0, appetites[i]), new Biography("Villager " + i, 1200 + i));
            }
            for (int tick = 0; tick < ticks; tick++) {
                world.tick(1);
            }
        }
        return village.obituaries;
    }

    public static void main(String[] arguments) {
        run(10, 3, 10, 1, 25).forEach(System.out::println);
    }
}
