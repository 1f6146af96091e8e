package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    @Test
    void playersAlternateAndNeverOverlap() throws InterruptedException {
        StringBuffer log = new StringBuffer();
        List<Thread> threads;
        try (Turns turns = new Turns()) {
            threads = Stream.of("a", "b", "c")
                    .map(name -> new Thread(() -> play(new Turns.Player(turns.port()), name, log)))
                    .toList();
            threads.forEach(Thread::start);
            turns.deal(3, 4);
        }
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(log.toString()).matches("((.)\\2(?!\\2)(.)\\3(?!\\2|\\3)(.)\\4)\\1{3}");
    }

    private static void play(Turns.Player player, String name, StringBuffer log) {
        for (int round = 0; round < 4; round++) {
            player.pass();
            log.append(name);
            log.append(name);
        }
        player.pass();
    }
}
