package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Outcome;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a store must do, whatever its medium. */
public abstract class StoreContract {
    private static final long[] HASHES = Meadow.hashes(300);

    /** Returns the same place for the same name, empty at the start of each test. */
    protected abstract Store store(String name);

    private Store runTo(Store store, long tick) {
        try (World world = Meadow.builder().store(store).build()) {
            assertThat(Meadow.runTo(world, tick)).isEqualTo(HASHES[(int) tick]);
        }
        return store;
    }

    private static List<Long> ticks(Store store) {
        return store.history().moments().stream()
                .map(History.Moment::tick)
                .distinct()
                .toList();
    }

    @Test
    public void aWorldRunsOnAsIfItHadNeverStopped() {
        assertThat(store("a").exists()).isFalse();
        for (long tick : new long[] {0, 1, 7, 7, 40, 100}) {
            assertThat(runTo(store("a"), tick).exists()).isTrue();
        }
    }

    @Test
    public void eachDurabilitySaysHowFarItIs() {
        try (World each = Meadow.builder().store(store("each").everyTick()).build();
                World grouped =
                        Meadow.builder().store(store("grouped").grouped(4)).build();
                World asked = Meadow.builder().store(store("asked").onDemand()).build()) {
            for (int tick = 1; tick <= 14; tick++) {
                Meadow.runTo(each, tick);
                Meadow.runTo(grouped, tick);
                Meadow.runTo(asked, tick);
                assertThat(each.durableTick()).isEqualTo(tick);
                assertThat(grouped.durableTick())
                        .isBetween(
                                tick - tick % 4 - 4L,
                                store("grouped").history().latest().tick());
                assertThat(asked.durableTick()).isZero();
            }
            asked.save();
            assertThat(store("asked").history().latest().tick())
                    .isEqualTo(asked.durableTick())
                    .isEqualTo(14);
        }
        assertThat(ticks(store("grouped"))).containsExactly(0L, 4L, 8L, 12L, 14L);
    }

    @Test
    public void aCommitThatReturnedIsDurableEvenOnDemand() {
        try (World world = World.builder().store(store("a").onDemand()).build()) {
            Outcome outcome = world.transact(1, edit -> edit.spawn(new Meadow.Coins(5)));
            assertThat(world.durableRevision()).isEqualTo(outcome.revision());
            assertThat(store("a").history().latest().count("Coins")).isOne();
        }
    }

    @Test
    public void retentionBoundsTheBytesAndKeepsTheLatestTicks() {
        Store store = runTo(store("a").everyTick().retain(30_000), 300);
        History.Report report = store.history().verify();
        assertThat(report.bytes()).isBetween(15_000L, 45_000L);
        assertThat(report.checkpoints()).isGreaterThan(1);
        assertThat(report.first().tick()).isGreaterThan(150);
        for (long tick = report.first().tick(); tick <= 300; tick++) {
            assertThat(store.history().at(tick).view().hash()).isEqualTo(HASHES[(int) tick]);
            assertThat(store.history().before(tick + 1).tick()).isEqualTo(tick);
        }
        assertThatThrownBy(() -> store.history().at(3))
                .hasMessageContaining("Nearest: " + report.first().tick() + ".");
    }

    @Test
    public void aForkGoesOnFromThePastAndLeavesTheOriginal() {
        Store store = runTo(store("a"), 35);
        assertThatThrownBy(() -> store.history().at(15)).hasMessageContaining("Nearest: 10 and 20");
        store("fork").create(store.history().at(10));
        assertThat(ticks(runTo(store("fork"), 22))).containsExactly(10L, 20L, 22L);
        assertThatThrownBy(() -> store.create(store.history().at(10)))
                .hasMessageContaining("holds a saved world already");
        assertThat(store.history().latest().tick()).isEqualTo(35);
        store.replace(store.history().at(20));
        assertThat(ticks(runTo(store, 21))).containsExactly(20L, 21L);
    }

    @Test
    public void theStateBeforeATickIsTheLatestThatIsRetained() {
        History history = runTo(store("a"), 35).history();
        assertThat(List.of(1L, 10L, 11L, 35L, 36L, Long.MAX_VALUE))
                .extracting(tick -> history.before(tick).tick())
                .containsExactly(0L, 0L, 10L, 30L, 35L, 35L);
        store("fork").create(history.before(35));
        assertThat(ticks(runTo(store("fork"), 40))).containsExactly(30L, 40L);
        assertThatThrownBy(() -> store("fork").history().before(30))
                .hasMessageContaining("holds no tick before 30: its oldest is 30");
        assertThatThrownBy(() -> history.before(Long.MIN_VALUE)).hasMessageContaining("its oldest is 0");
    }

    @Test
    @Timeout(60)
    public void aCopyOfARunningWorldIsOneWholeTick() {
        Store store = store("a").everyTick().retain(60_000);
        runTo(store, 0);
        CompletableFuture<Store> running = CompletableFuture.supplyAsync(() -> runTo(store, 300));
        do {
            WorldState copy = store.history().latest();
            assertThat(copy.view().hash()).isEqualTo(HASHES[(int) copy.tick()]);
        } while (!running.isDone());
        running.join();
    }

    @Test
    public void anEntityCanBeFollowedAndTwoTicksCompared() {
        Store store = store("a").everyTick();
        long sheep;
        long coin;
        try (World world = World.builder().store(store).build()) {
            world.tick(1);
            sheep = world.spawn(new Meadow.Spot(1, 2), new Meadow.Shorn());
            coin = world.spawn(new Meadow.Coins(1));
            Meadow.runTo(world, 3);
            world.set(sheep, new Meadow.Spot(1, 5));
            world.setEnabled(sheep, Meadow_Spot_.TYPE, false);
            world.remove(sheep, Meadow_Shorn_.TYPE);
            world.destroy(coin);
            Meadow.runTo(world, 5);
        }
        assertThat(store.history().follow(coin))
                .extracting(each -> each.moment().tick() + " " + (each.entity() != null))
                .containsExactly("0 false", "2 true", "4 false");
        List<Difference> differences = new ArrayList<>();
        store.history().diff(2, 5, differences::add);
        assertThat(differences)
                .containsExactly(
                        new Difference(
                                Difference.Kind.DESTROYED, coin, "", "", Map.of("Coins", Map.of("count", 1L)), null),
                        new Difference(Difference.Kind.REMOVED, sheep, "Shorn", "", Map.of(), null),
                        new Difference(Difference.Kind.CHANGED, sheep, "Spot", "y", 2.0, 5.0),
                        new Difference(Difference.Kind.TOGGLED, sheep, "Spot", "", true, false));
    }

    @Test
    public void readingWhereNothingWasSavedSaysSo() {
        assertThatThrownBy(() -> store("none").history().latest()).hasMessageContaining("No world has been saved");
    }
}
