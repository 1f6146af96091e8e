package dev.throng.patterns.gatherer;

import dev.throng.world.Cluster;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Event;
import dev.throng.world.Reads;
import dev.throng.world.Singleton;
import dev.throng.world.World;
import java.util.stream.LongStream;

@Component
record Farm(long harvest) {}

/** What one cluster of farms comes to. */
@Event
record Subtotal(long harvest, long best) {}

@Singleton
record Granary(long harvest, long best) {}

/**
 * Gatherer: many rows are reduced to one value. Workers reduce a cluster each and share nothing. Their events arrive in
 * the order of the rows, so even a floating-point sum would be the same for any number of workers.
 */
public final class Gatherer {
    /** The sum of the harvests, and the largest. */
    public record Result(long total, long best) {}

    @Each(parallel = true)
    @Reads(Farm.class)
    void reduce(Cluster farms, Commands commands) {
        long[] harvests = farms.read(Farm_.HARVEST);
        int offset = farms.offset(Farm_.TYPE);
        long sum = 0;
        long best = 0;
        for (long left = farms.matched(); left != 0; left &= left - 1) {
            long harvest = harvests[offset + Long.numberOfTrailingZeros(left)];
            sum += harvest;
            best = Math.max(best, harvest);
        }
        Subtotal_.send(commands, sum, best);
    }

    @Each(phase = "late")
    void gather(Subtotal_.View part, Granary_.Ref granary) {
        granary.set(granary.harvest() + part.harvest(), Math.max(granary.best(), part.best()));
    }

    /** Gathers the harvests of some farms. */
    public static Result run(int workers, long... harvests) {
        try (World world = World.builder()
                .workers(workers)
                .systems(Gatherer_.of(new Gatherer()))
                .build()) {
            for (long harvest : harvests) {
                world.spawn(new Farm(harvest));
            }
            world.tick(1);
            Granary granary = world.singleton(Granary_.TYPE);
            return new Result(granary.harvest(), granary.best());
        }
    }

    public static void main(String[] arguments) {
        System.out.println(run(4, LongStream.rangeClosed(1, 100_000).toArray()));
    }
}
