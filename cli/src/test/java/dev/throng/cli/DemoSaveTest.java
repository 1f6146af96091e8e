package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class DemoSaveTest {
    private static final Pattern PROGRESS = Pattern.compile("tick \\d+ of \\d+: .*, durable=(\\d+).*");

    @TempDir
    private Path folder;

    private String save() {
        return folder.resolve("save").toString();
    }

    private Outcome demo(String... options) {
        return Outcome.ofThrong(Stream.concat(Stream.of("demo", "--json", "--save", save()), Stream.of(options))
                .toArray(String[]::new));
    }

    private static String hash(Outcome outcome) {
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return outcome.out().replaceAll("(?s).*\"hash\":\"(\\w{16})\".*", "$1");
    }

    private Process start(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Throng.class.getName(),
                "demo",
                "--headless",
                "--save",
                save()));
        command.addAll(List.of(options));
        return new ProcessBuilder(command).start();
    }

    private static long durable(String line) {
        Matcher progress = PROGRESS.matcher(String.valueOf(line));
        assertThat(progress.matches()).as(line).isTrue();
        return Long.parseLong(progress.group(1));
    }

    private long savedTick() {
        return SavePlace.at(save()).history().verify().last().tick();
    }

    @Test
    void killedAtRandomItEndsAsARunThatWasNeverSaved() throws Exception {
        Random random = new Random(6);
        for (int kill = 0; kill < 5; kill++) {
            Process demo = start("--ants", "4000", "--ticks", "600");
            try (BufferedReader progress = demo.errorReader(StandardCharsets.UTF_8)) {
                // The first is killed while it makes the save.
                while (Files.notExists(Path.of(save())) && demo.isAlive()) {
                    Thread.sleep(1);
                }
                long reported = kill == 0 ? -1 : durable(progress.readLine());
                Thread.sleep(random.nextInt(kill == 0 ? 50 : 200));
                demo.toHandle().destroyForcibly();
                demo.waitFor();
                if (kill > 0) {
                    assertThat(savedTick()).isGreaterThanOrEqualTo(reported);
                }
            } finally {
                demo.destroyForcibly().waitFor();
            }
        }
        assertThat(hash(demo("--ticks", "600"))).isEqualTo(hash(Outcome.ofThrong("demo", "--ants", "4000", "--json")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalSavesTheLastTickAndASecondRunIsRefusedMeanwhile() throws Exception {
        Process demo = start("--ants", "500", "--ticks", "2000000000");
        try (BufferedReader progress = demo.errorReader(StandardCharsets.UTF_8)) {
            durable(progress.readLine());
            assertThat(demo().err()).hasLineCount(1).contains("in use");
            demo.toHandle().destroy();
            String last = progress.lines().reduce("", (earlier, later) -> later);

            assertThat(demo.waitFor()).isEqualTo(143);
            assertThat(last)
                    .startsWith("tick " + savedTick() + " of")
                    .endsWith("durable=" + savedTick() + " (stopped and saved)");
        } finally {
            demo.destroyForcibly().waitFor();
        }
    }

    @Test
    void resumesWithoutItsOptionsAndRefusesOthers() throws IOException {
        String header = "type octile\nheight 3\nwidth 6\nmap\n......\n";
        String map = Files.writeString(folder.resolve("a.map"), header + ".@@.@.\n......\n")
                .toString();
        String other = Files.writeString(folder.resolve("b.map"), header + ".@..@.\n......\n")
                .toString();
        String unsaved =
                hash(Outcome.ofThrong("demo", "--json", "--map", map, "--ants", "40", "--seed", "9", "--ticks", "95"));

        assertThat(demo("--map", map, "--ants", "40", "--seed", "9", "--ticks", "33")
                        .err())
                .contains("durable=33");
        assertThat(demo("--map", map, "--ants", "40", "--seed", "9", "--ticks", "50")
                        .err())
                .startsWith("tick 34 of 50");
        for (String[] conflict : new String[][] {{"--map", other}, {"--ants", "41"}, {"--seed", "1"}}) {
            Outcome refused = demo(conflict);
            assertThat(refused.exitCode()).isEqualTo(2);
            assertThat(refused.err()).hasLineCount(1).contains("Leave " + conflict[0] + " out", conflict[1]);
        }
        Files.delete(Path.of(map));
        assertThat(hash(demo("--ticks", "95"))).isEqualTo(unsaved);
        assertThat(demo("--ticks", "10").err()).contains("is at tick 95, past --ticks 10");
    }

    @Test
    void savingMakesNoGarbage() {
        assertThat(demo("--ants", "3000", "--ticks", "240").out()).contains("\"bytesPerTick\":0}");
    }

    @Test
    void leavesAnotherGamesSaveAlone() {
        World.builder().store(SavePlace.at(save())).build().close();
        long revision = SavePlace.at(save()).history().latest().revision();

        assertThat(demo().err()).hasLineCount(1).contains("no ant colony");
        assertThat(SavePlace.at(save()).history().latest().revision()).isEqualTo(revision);
    }
}
