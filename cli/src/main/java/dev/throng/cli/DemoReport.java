package dev.throng.cli;

import dev.throng.anthill.Ant_;
import dev.throng.anthill.Tally;
import dev.throng.anthill.Tally_;
import dev.throng.world.World;
import java.util.HexFormat;
import java.util.Locale;

/** How a run of the colony ended, and what its ticks cost. */
record DemoReport(
        long tick,
        int entities,
        int ants,
        Tally tally,
        String hash,
        String kernel,
        double tickMillisP50,
        double tickMillisP99,
        long bytesPerTick) {

    static DemoReport of(World world, TickMeter meter) {
        return new DemoReport(
                world.time().tick(),
                world.entityCount(),
                world.count(Ant_.TYPE),
                world.singleton(Tally_.TYPE),
                HexFormat.of().toHexDigits(world.hash()),
                world.space().kernel().name().toLowerCase(Locale.ROOT),
                meter.nanosAt(0.5) / 1e6,
                meter.nanosAt(0.99) / 1e6,
                meter.bytesAt(0.5));
    }

    String toJson() {
        return String.format(
                Locale.ROOT,
                "{\"tick\":%d,\"entities\":%d,\"foodDelivered\":%d,\"hash\":\"%s\",\"kernel\":\"%s\","
                        + "\"tickMillisP50\":%.3f,\"tickMillisP99\":%.3f,\"bytesPerTick\":%d}",
                tick,
                entities,
                tally.delivered(),
                hash,
                kernel,
                tickMillisP50,
                tickMillisP99,
                bytesPerTick);
    }

    String toText() {
        return String.format(
                Locale.ROOT,
                "Tick %,d: %,d entities, %,d of them ants.%n"
                        + "Crumbs delivered %,d; ants born %,d, eaten %,d, dead of old age %,d.%n"
                        + "A tick took %.2f ms (99th percentile %.2f) and allocated %,d bytes, on the %s kernel.%n"
                        + "Hash %s",
                tick,
                entities,
                ants,
                tally.delivered(),
                tally.born(),
                tally.eaten(),
                tally.diedOld(),
                tickMillisP50,
                tickMillisP99,
                bytesPerTick,
                kernel,
                hash);
    }
}
