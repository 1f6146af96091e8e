package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Edit;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.Transaction;
import dev.throng.world.World;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that trade gold on several threads, and are really killed. */
class KillTest {
    private static final int TRADERS = 8;

    @Test
    @Timeout(120)
    void killsNeverChangeTheTotalOrLoseACommitThatReturned(@TempDir Path directory) throws Exception {
        Random random = new Random(1);
        Store store = Store.at(directory);
        for (int kill = 0; kill < 5; kill++) {
            Process bank = OtherProgram.start(Bank.class, directory.toString());
            long acknowledged = 0;
            try (BufferedReader lines = bank.inputReader(StandardCharsets.UTF_8)) {
                for (int left = 50 + random.nextInt(300); left > 0; left--) {
                    acknowledged = Math.max(acknowledged, Long.parseLong(lines.readLine()));
                }
                assertThatThrownBy(store::open).hasMessageContaining("in use");
                bank.toHandle().destroyForcibly();
                acknowledged = Math.max(
                        acknowledged,
                        lines.lines().mapToLong(Long::parseLong).max().orElse(0));
            } finally {
                bank.destroyForcibly().waitFor();
            }
            assertThat(store.history().verify().last().revision()).isGreaterThanOrEqualTo(acknowledged);
            try (World world = store.history().latest().view();
                    Transaction snapshot = world.begin()) {
                assertThat(total(snapshot, new LongList())).isEqualTo(100 * TRADERS);
            }
        }
    }

    private static long total(Edit edit, LongList traders) {
        return LongStream.of(edit.holders(Meadow_Coins_.TYPE, traders).toArray())
                .map(trader -> edit.getLong(trader, Meadow_Coins_.COUNT))
                .sum();
    }

    static final class Bank {
        private Bank() {}

        public static void main(String[] args) {
            World world = World.builder()
                    .store(Store.at(Path.of(args[0])).retain(20_000))
                    .onCreate(fresh -> fresh.spawnMany(Prefab.of(new Meadow.Coins(100)), TRADERS, new LongList()))
                    .build();
            for (int thread = 0; thread < 3; thread++) {
                Thread trader = new Thread(() -> trade(world));
                trader.setDaemon(true);
                trader.start();
            }
            while (!System.out.checkError()) {
                world.tick(1);
                world.idle(Duration.ofMillis(1));
            }
        }

        private static void trade(World world) {
            LongList traders = new LongList();
            while (true) {
                Outcome outcome = world.transact(1000, edit -> {
                    if (total(edit, traders) != 100 * TRADERS) {
                        throw new AssertionError("a snapshot saw half a trade");
                    }
                    for (int amount : new int[] {-3, 3}) {
                        long trader = traders.get(ThreadLocalRandom.current().nextInt(TRADERS));
                        edit.setLong(trader, Meadow_Coins_.COUNT, edit.getLong(trader, Meadow_Coins_.COUNT) + amount);
                    }
                });
                System.out.println(outcome.isCommitted() ? outcome.revision() : 0);
            }
        }
    }
}
