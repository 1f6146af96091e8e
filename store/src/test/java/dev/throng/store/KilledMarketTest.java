package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.store.market.Players;
import dev.throng.store.market.Release;
import dev.throng.store.market.UnbrokenRun;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each release of a game is really killed as it plays. For a longer search, pass -Dthrong.seeds=5000: a hundredth are run. */
class KilledMarketTest {
    private static final int SEEDS = Math.max(1, Integer.getInteger("throng.seeds", 0) / 100);

    @Test
    void itEndsWithTheHashOfAnUnbrokenRun(@TempDir Path directory) throws Exception {
        for (int seed = 0; seed < SEEDS; seed++) {
            Path save = directory.resolve("seed " + seed);
            Random random = new Random(seed);
            UnbrokenRun unbroken = new UnbrokenRun(seed);
            for (Release release : Release.values()) {
                if (release != Release.FIRST) {
                    Map<String, String> before = savedBytes(save);
                    assertThatThrownBy(release.careless().store(Store.at(save))::build)
                            .isInstanceOf(SaveException.class)
                            .hasMessageContaining("Renown");
                    assertThat(savedBytes(save)).isEqualTo(before);
                }
                kill(
                        OtherProgram.start(Game.class, save.toString(), release.name(), "" + seed),
                        9 + random.nextInt(10),
                        unbroken);
                try (World view = Store.at(save).history().latest().view()) {
                    unbroken.checkOpened(view);
                }
            }
            try (World world = Release.THIRD.builder().store(Store.at(save)).build()) {
                new Players(seed, unbroken::hear).playTo(world, UnbrokenRun.TICKS);
                unbroken.checkEnded(world);
            }
        }
    }

    /** The lock files of a writer that was killed are no part of the save. */
    private static Map<String, String> savedBytes(Path save) throws IOException {
        Map<String, String> files = Folders.contents(save);
        files.keySet().removeIf(name -> name.startsWith("writer-"));
        return files;
    }

    private static void kill(Process game, int afterAnswers, UnbrokenRun unbroken) throws IOException {
        int heard = 0;
        try (BufferedReader lines = game.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                assertThat(line).matches("\\d+ \\w+");
                int space = line.indexOf(' ');
                unbroken.hear(Integer.parseInt(line.substring(0, space)), line.substring(space + 1));
                if (++heard == afterAnswers) {
                    game.toHandle().destroyForcibly();
                }
            }
        } finally {
            game.destroyForcibly().onExit().join();
        }
        assertThat(game.exitValue()).isNotZero();
        assertThat(heard).isGreaterThanOrEqualTo(afterAnswers);
    }

    static final class Game {
        private Game() {}

        /** Each release stops at its third of the game, so that the next has some left however late the kill comes. */
        public static void main(String[] arguments) throws IOException {
            Release release = Release.valueOf(arguments[1]);
            World world = release.builder()
                    .store(Store.at(Path.of(arguments[0])).retain(20_000))
                    .build();
            new Players(Long.parseLong(arguments[2]), (number, answer) -> System.out.println(number + " " + answer))
                    .playTo(
                            world,
                            UnbrokenRun.TICKS
                                    / 3
                                    * (1L + List.of(Release.values()).indexOf(release)));
            System.in.read();
        }
    }
}
