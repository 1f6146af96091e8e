package dev.throng.benchmarks.tick;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Once;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;

/** Each tick, one box in a thousand dies, and as many are born at random places. */
final class Turnover {
    private static final int BOXES_A_DEATH = 1000;

    private final Prefab box = Prefab.of(new Position(0, 0), new Velocity(0, 0));
    private final int side;

    /** The boxes that may die, which are all but the scouts. */
    private final LongList mortal;

    private final int deaths;

    Turnover(Boxes boxes, LongList mortal) {
        side = (int) boxes.side();
        this.mortal = mortal;
        deaths = Math.max(1, boxes.crowd.count / BOXES_A_DEATH);
    }

    @Once(phase = "late")
    void replace(Commands commands, RandomStream random) {
        for (int i = 0; i < deaths; i++) {
            int chosen = random.nextInt(mortal.size());
            commands.destroy(mortal.get(chosen));
            long born = commands.spawn(box);
            Position_.set(commands, born, random.nextInt(64 * side) / 64f, random.nextInt(64 * side) / 64f);
            Velocity_.set(commands, born, (random.nextInt(257) - 128) / 64f, (random.nextInt(257) - 128) / 64f);
            mortal.set(chosen, born);
        }
    }
}
