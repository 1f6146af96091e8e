package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.anthill.Ant;
import dev.throng.anthill.Tally;
import dev.throng.cluster.Ghost;
import dev.throng.cluster.GlobalId;
import dev.throng.postgres.TestServer;
import dev.throng.postgres.local.LocalPostgres;
import dev.throng.store.Store;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class ClusterCommandsTest {
    @TempDir
    Path folder;

    /** Runs the command in a JVM of its own, which can have a password in its environment. */
    private Process start(String password, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Throng.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(folder.resolve("err").toFile());
        builder.environment().put("PGPASSWORD", password);
        return builder.start();
    }

    private Outcome run(String password, String... arguments) throws Exception {
        Process process = start(password, arguments);
        try {
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Outcome outcome = new Outcome(process.waitFor(), out, Files.readString(folder.resolve("err")));
            assertThat(outcome.toString()).doesNotContain(password);
            return outcome;
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void theDemoLosesNoAntToAKilledNodeAndItsZonesCanBeInspected() throws Exception {
        LocalPostgres server = TestServer.shared(ClusterCommandsTest.class);
        String url = TestServer.newSchema(server);

        Outcome demo = run(
                server.password(),
                "cluster-demo",
                "--jdbc",
                url,
                "--ants",
                "1500",
                "--ticks",
                "240",
                "--kill-node",
                "--json");

        assertThat(demo.exitCode()).as(demo.err()).isZero();
        assertThat(demo.out())
                .hasLineCount(1)
                .contains("\"tick\":240,", "\"lost\":0,\"duplicated\":0,\"killedNode\":\"127.0.0.1:")
                .containsPattern("\"crossings\":[1-9]");
        assertThat(run(server.password(), "inspect", url + "&world=anthill/1-0", "--json")
                        .out())
                .contains("\"tick\":240,");
        assertThat(run(server.password(), "cluster-demo", "--jdbc", url).err()).contains("--ants 1500 --seed 1");
        assertThat(run("hunter2", "verify", url))
                .matches(refused -> refused.exitCode() == 2 && refused.err().contains("PGPASSWORD"));
    }

    @Test
    void aPasswordInAUrlIsRefusedAndNotPrinted() {
        String url = "jdbc:postgresql://127.0.0.1/games?password=hunter2";
        for (Outcome outcome : List.of(
                Outcome.ofThrong("inspect", url),
                Outcome.ofThrong("cluster-node", "--jdbc", url),
                Outcome.ofThrong("cluster-demo", url))) {
            assertThat(outcome.exitCode()).isEqualTo(2);
            assertThat(outcome.err()).hasLineCount(1).doesNotContain("hunter2");
        }
    }

    private Store save(String zone, Tally tally, long... ids) {
        Store store = Store.at(folder.resolve(zone));
        try (World world = World.builder().store(store).build()) {
            world.setSingleton(tally);
            world.spawn(new Ant(1), new Ghost(1));
            Arrays.stream(ids).forEach(id -> world.spawn(new Ant(1), new GlobalId(id)));
        }
        return store;
    }

    @Test
    void theCensusFindsALossEvenWhenADoubleMakesUpTheNumber() {
        TiledColony colony = new TiledColony();
        colony.ants = 4;
        Store west = save("west", new Tally(5, 2, 1, 0), 1, 2);
        assertThat(colony.census(List.of(west, save("east", new Tally(1, 0, 0, 1), 3, 4))))
                .isEqualTo(new TiledColony.Census(4, 4, 0, 0, 6));
        assertThat(colony.census(List.of(west, save("wrong", new Tally(1, 0, 0, 1), 2, 4))))
                .isEqualTo(new TiledColony.Census(4, 4, 1, 1, 6));
    }
}
