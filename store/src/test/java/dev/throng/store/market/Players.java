package dev.throng.store.market;

import dev.throng.world.Outcome;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Plays the same game in any world of the market, from wherever it stands. After each tick come a few numbered requests. As a
 * client does after a crash, it looks in the ledger to learn which of them to send again.
 *
 * @param answers is told how each request ended: with a status, or as REFUSED
 */
public record Players(long seed, BiConsumer<Integer, String> answers) {
    private static final int REQUESTS_A_TICK = 2;

    /** Returns the numbers of the requests that a world has committed, in order. */
    public static List<Integer> ledger(World world) {
        return world.singleton(Market_Ledger_.TYPE).requests();
    }

    /** Goes on to the end of a tick's requests. Some stretches have none, so that ticks are not always saved at once. */
    public void playTo(World world, long lastTick) {
        while (true) {
            int tick = (int) world.time().tick();
            for (int i = 0; i < REQUESTS_A_TICK && tick % 12 < 8; i++) {
                int number = tick * REQUESTS_A_TICK + i;
                if (ledger(world).stream().allMatch(done -> done < number)) {
                    answers.accept(number, send(world, number));
                }
            }
            if (tick >= lastTick) {
                return;
            }
            world.tick(1 / 50f);
        }
    }

    private String send(World world, int number) {
        Outcome outcome;
        try {
            outcome = number % 3 == 0
                    ? world.transact(3, edit -> Requests.stage(edit, seed, number))
                    : world.perform((edit, view) -> Requests.stage(edit, seed, number));
        } catch (IllegalArgumentException | IllegalStateException refusal) {
            // This throws if the world has stopped, which no request may make it do.
            world.flush();
            return "REFUSED";
        }
        if (outcome.status() == Outcome.Status.UNKNOWN) {
            throw new SaveException(outcome.reason());
        }
        return outcome.status().name();
    }
}
