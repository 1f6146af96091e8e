package dev.throng.store.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.store.DamageException;
import dev.throng.store.Store;
import dev.throng.store.log.BackgroundTask;
import dev.throng.store.log.Log;
import dev.throng.store.log.SavePolicy;
import dev.throng.store.market.Players;
import dev.throng.store.market.Release;
import dev.throng.store.market.UnbrokenRun;
import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.SystemSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A game goes through crashes, I/O errors, failing ticks and updates. For a longer search, pass -Dthrong.seeds=10000. */
class TroubledMarketTest {
    /** With fewer than the least, not every outcome that the test expects would come up. */
    private static final int SEEDS = Math.max(10, Integer.getInteger("throng.seeds", 30));

    private static final String BUG = "a system has a bug";
    private static final List<String> TROUBLES =
            List.of(BUG, "the process is gone", "No space left", "Input/output error");

    @Test
    void itEndsWithTheHashOfAnUnbrokenRun() {
        Set<String> met = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                new Run(seed, met).play();
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(met).containsAll(TROUBLES).contains("COMMITTED", "DISCARDED", "REFUSED");
    }

    /** A commit waits for its record, and the simulated disk is for one thread. */
    private static final class AtOnce implements BackgroundTask {
        @Override
        public void start(Runnable task) {
            task.run();
        }

        @Override
        public void await() {}

        @Override
        public void close() {}
    }

    private static final class Run {
        final Random random;
        final SimulatedDisk disk;
        final FileMedium medium;
        final UnbrokenRun unbroken;
        final Players players;
        final Set<String> met;
        long durableTick = -1;
        int ticksToBug;

        Run(long seed, Set<String> met) {
            this.met = met;
            random = new Random(seed);
            disk = new SimulatedDisk(random);
            medium = new FileMedium(disk);
            unbroken = new UnbrokenRun(seed);
            players = new Players(seed, unbroken::hear);
            met.addAll(unbroken.kindsOfAnswer());
        }

        void play() {
            playTo(Release.FIRST, 5 + random.nextInt(20));
            assertRefused(Release.SECOND.careless(), "discard(Renown_.TYPE, \"luck\")");
            playTo(Release.SECOND, 25 + random.nextInt(20));
            assertRefused(Release.FIRST.builder(), "The save holds Renown");
            assertRefused(Release.THIRD.careless(), "migrate");
            playTo(Release.THIRD, UnbrokenRun.TICKS);
            assertRefused(Release.SECOND.builder(), "newer program");
            try (World world = stored(Release.THIRD.builder()).build()) {
                unbroken.checkEnded(world);
            }
            assertThat(Store.on(medium).history().verify().last().tick()).isEqualTo(UnbrokenRun.TICKS);
        }

        void playTo(Release release, int tick) {
            for (boolean done = false; !done; disk.restart()) {
                ticksToBug = random.nextInt(30);
                if (random.nextInt(4) == 0) {
                    disk.failCall(random.nextInt(300));
                } else {
                    List<SimulatedDisk.Fault> faults = List.of(SimulatedDisk.Fault.values());
                    disk.schedule(
                            faults.get(random.nextInt(faults.size())), random.nextInt(random.nextBoolean() ? 16 : 120));
                }
                done = reaches(release, tick);
                disk.failCall(Integer.MAX_VALUE);
            }
        }

        boolean reaches(Release release, int tick) {
            World world = null;
            try (World opened = stored(release.builder().systems(bug())).build()) {
                world = opened;
                assertThat(world.time().tick()).isGreaterThanOrEqualTo(durableTick);
                unbroken.checkOpened(world);
                players.playTo(world, tick);
            } catch (SaveException | TickFailedException | IllegalStateException e) {
                assertThat(e).isNotInstanceOf(DamageException.class);
                met.add(TROUBLES.stream()
                        .filter(e.getMessage()::contains)
                        .findFirst()
                        .orElseThrow(() -> e));
                return false;
            } finally {
                durableTick = world == null ? durableTick : world.durableTick();
            }
            return true;
        }

        /** It throws when the other systems have done their part of the tick. */
        SystemSpec bug() {
            return SystemSpec.once("bug", setup -> (from, to) -> {
                        if (ticksToBug-- == 0) {
                            throw new ArithmeticException(BUG);
                        }
                    })
                    .phase("late");
        }

        WorldBuilder stored(WorldBuilder builder) {
            int ticks = random.nextInt(5);
            SavePolicy policy = new SavePolicy(ticks, ticks == 1 && random.nextBoolean(), random.nextInt(3) * 15_000L);
            return builder.store(() -> Log.open(medium, policy, new AtOnce(), new AtOnce()));
        }

        void assertRefused(WorldBuilder builder, String line) {
            List<Object> before = List.of(disk.sizes(), disk.fingerprint());
            assertThatThrownBy(stored(builder)::build)
                    .isInstanceOf(SaveException.class)
                    .hasMessageContaining(line);
            assertThat(List.of(disk.sizes(), disk.fingerprint())).isEqualTo(before);
        }
    }
}
