package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    @Test
    void playersAlternateAndNeverOverlap() throws InterruptedException {
        List<String> log = new CopyOnWriteArrayList<>();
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
        assertThat(String.join("", log)).matches("((.)\\2(?!\\2)(.)\\3(?!\\2|\\3)(.)\\4)\\1{3}");
    }

    private static void play(Turns.Player player, String name, List<String> log) {
        for (int round = 0; round < 4; round++) {
            player.pass();
            log.add(name);
            log.add(name);
        }
        player.pass();
    }
}
