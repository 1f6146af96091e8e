package dev.throng.cluster.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.ZoneStatus;
import dev.throng.cluster.atlas.AtlasSpec;
import dev.throng.cluster.wire.Message;
import dev.throng.store.Store;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An atlas's zones on the caller's thread, with a clock and a network that the test controls. */
final class Simulation implements AutoCloseable {
    private static final long STEP_NANOS = 50_000_000;

    final List<Message> underWay = new ArrayList<>();
    final MemoryMedium[] media;
    final ZoneInbox[] inboxes;
    final OpenZone[] zones;

    /** Which messages get through. The others are lost. */
    Predicate<Message> network = message -> true;

    private final NodeContext context;
    private final List<OpenZone> replaced = new ArrayList<>();
    private long now = System.nanoTime();

    Simulation(Atlas atlas) {
        int count = atlas.zones().size();
        media = Stream.generate(MemoryMedium::new).limit(count).toArray(MemoryMedium[]::new);
        inboxes = new ZoneInbox[count];
        zones = new OpenZone[count];
        context = new NodeContext(
                (AtlasSpec) atlas, "here", zone -> Store.on(media[atlas.zones().indexOf(zone)]), underWay::add, 1, 100);
        IntStream.range(0, count).forEach(this::open);
    }

    /** Opens a zone from its save. Its earlier run goes on until its store is refused, as one on a node that was cut off. */
    void open(int zone) {
        if (zones[zone] != null) {
            replaced.add(zones[zone]);
        }
        inboxes[zone] = new ZoneInbox(context.queueLimit());
        zones[zone] = OpenZone.open(context, zone, inboxes[zone]);
    }

    World world(int zone) {
        return zones[zone].world();
    }

    Stream<ZoneStatus> statuses() {
        return Arrays.stream(zones).map(OpenZone::status);
    }

    void step() {
        now += STEP_NANOS;
        List<Message> sent = List.copyOf(underWay);
        underWay.clear();
        sent.stream().filter(network).forEach(message -> inboxes[message.zone()].add(message));
        Arrays.stream(zones).forEach(zone -> zone.step(now));
        replaced.removeIf(zone -> {
            Throwable refusal = catchThrowable(() -> zone.step(now));
            if (refusal != null) {
                assertThat(refusal).hasMessageContaining("Superseded");
                zone.close();
            }
            return refusal != null;
        });
    }

    void steps(int count) {
        IntStream.range(0, count).forEach(step -> step());
    }

    /** Steps until no letter is left, and then saves. */
    void settle() {
        for (int quiet = 0, steps = 0; quiet < 3; steps++) {
            assertThat(steps).as("steps to settle").isLessThan(20_000);
            step();
            quiet = statuses().allMatch(status -> status.outbox() == 0) ? quiet + 1 : 0;
        }
        Arrays.stream(zones).forEach(zone -> zone.world().save());
    }

    @Override
    public void close() {
        for (OpenZone zone : replaced) {
            Throwable refusal = catchThrowable(zone::close);
            assertThat(refusal == null ? "Superseded" : refusal.getMessage()).contains("Superseded");
        }
        Arrays.stream(zones).forEach(OpenZone::close);
    }
}
