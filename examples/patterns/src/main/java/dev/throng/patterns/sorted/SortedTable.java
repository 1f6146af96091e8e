package dev.throng.patterns.sorted;

import dev.throng.collections.IntList;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Once;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.Arrays;

@Component
record Runner(int distance, int speed) {}

/** Sorted table: the rows themselves are kept in order, so a plain sweep is an ordered one. */
public final class SortedTable {
    private static final QuerySpec LEADER_FIRST = QuerySpec.all().orderByDescending(Runner_.DISTANCE);

    private final IntList standings = new IntList();

    @Each
    void advance(Runner_.Ref runner) {
        runner.setDistance(runner.distance() + runner.speed());
    }

    /** Few overtake in one tick, and sorting rows that are nearly in order costs about one pass. */
    @Once
    void sort(World world) {
        world.query(LEADER_FIRST).sortRows();
        standings.clear();
    }

    @Each
    void list(Runner_.View runner) {
        standings.add(runner.distance());
    }

    /** Starts runners 10 apart, and returns their distances after some ticks, in the order of their rows. */
    public static int[] run(int ticks, int... speeds) {
        SortedTable race = new SortedTable();
        try (World world = World.builder().systems(SortedTable_.of(race)).build()) {
            for (int i = 0; i < speeds.length; i++) {
                world.spawn(new Runner(10 * i, speeds[i]));
            }
            for (int tick = 0; tick < ticks; tick++) {
                world.tick(1);
            }
        }
        return race.standings.toArray();
    }

    public static void main(String[] arguments) {
        System.out.println(Arrays.toString(run(10, 7, 3, 6, 1)));
    }
}
