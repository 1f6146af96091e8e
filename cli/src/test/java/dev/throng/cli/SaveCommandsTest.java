package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveCommandsTest {
    private static final Field<long[]> GOLD = Field.ofLong("gold");
    private static final ComponentType<Map<String, Object>> PURSE = ComponentType.builder("Purse")
            .fields(GOLD, Field.ofEntity("owner"), Field.ofFloat("weight"), Field.ofString("label"))
            .build();
    private static final ComponentType<Map<String, Object>> LOST =
            ComponentType.builder("Lost").build();

    @TempDir
    private Path folder;

    private String save;
    private String hash;

    @BeforeEach
    void saveThreeTicks() {
        save = in("save");
        try (World world =
                World.builder().workers(1).store(SavePlace.at(save).everyTick()).build()) {
            long purse =
                    world.spawn(Prefab.of().with(PURSE, Map.of("gold", 5, "weight", -0f, "label", "Zoë \uD83D\uDE00")));
            long doomed = world.spawn();
            world.tick(1);
            long heir = world.spawn(Prefab.of().with(PURSE, Map.of("owner", purse, "weight", Float.NaN)));
            world.destroy(doomed);
            world.set(
                    purse,
                    PURSE,
                    Map.of("gold", Long.MAX_VALUE, "owner", heir, "weight", -0f, "label", "Zoë \uD83D\uDE00"));
            world.add(purse, LOST);
            world.tick(1);
            world.tick(1);
            hash = HexFormat.of().toHexDigits(world.hash());
        }
    }

    private String in(String name) {
        return folder.resolve(name).toString();
    }

    private static String output(String... arguments) {
        Outcome outcome = Outcome.ofThrong(arguments);
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.exitCode()).isZero();
        return outcome.out();
    }

    private static void assertRefused(int exitCode, String words, String... arguments) {
        Outcome outcome = Outcome.ofThrong(arguments);
        assertThat(outcome.err()).hasLineCount(1).contains(words);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.exitCode()).isEqualTo(exitCode);
    }

    @Test
    void inspectTellsPeopleAndScripts() {
        assertThat(output("inspect", save)).contains("Tick      3", "Entities  2", hash, "long gold, entity owner");
        assertThat(output("inspect", save, "--json"))
                .hasLineCount(1)
                .containsPattern("^\\{\"tick\":3,\"revision\":\\d+,\"entities\":2,")
                .contains(hash, "\"retainedTicks\":[0,1,2,3]");
        assertThat(output("inspect", save, "--json", "--tick", "0")).contains("\"entities\":0,");
    }

    @Test
    void exportThenImportGivesTheSameWorld() throws IOException {
        String export = output("export", save);
        Files.writeString(folder.resolve("w.jsonl"), export);

        assertThat(output("import", in("w.jsonl"), in("copy"), "--json")).startsWith("{\"tick\":3,");
        assertThat(output("inspect", in("copy"))).contains(hash);
        assertThat(output("export", in("copy"))).isEqualTo(export);
        assertThat(output("export", save, "--tick", "1")).contains("\"gold\":5,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-c", "-S", "-s"})
    void anExportSurvivesJq(String option) throws Exception {
        Files.writeString(folder.resolve("w.jsonl"), output("export", save));
        Process jq;
        try {
            jq = new ProcessBuilder("jq", option, ".", in("w.jsonl"))
                    .redirectOutput(folder.resolve("jq.json").toFile())
                    .start();
        } catch (IOException e) {
            jq = Assumptions.abort("jq is not installed");
        }
        assertThat(jq.waitFor()).isZero();

        output("import", in("jq.json"), in("copy"));
        assertThat(output("export", in("copy"))).isEqualTo(output("export", save));
    }

    @Test
    void diffListsEachDifference() {
        assertThat(output("diff", save, "1", "2").lines())
                .containsExactly(
                        "destroyed 1v1 {}",
                        "changed   0v1 Purse.gold 5 -> \"9223372036854775807\"",
                        "changed   0v1 Purse.owner null -> \"2v1\"",
                        "added     0v1 Lost {}",
                        "spawned   2v1 {\"Purse\":{\"gold\":0,\"owner\":\"0v1\",\"weight\":\"NaN\",\"label\":\"\"}}");
        assertThat(output("diff", save, "2", "1", "--json").lines())
                .hasSize(5)
                .contains(
                        "{\"kind\":\"changed\",\"entity\":\"0v1\",\"component\":\"Purse\",\"field\":\"owner\",\"before\":\"2v1\",\"after\":null}");
        assertThat(output("diff", save, "2", "3")).isEmpty();
    }

    @Test
    void verifyFindsDamageAndForkRescuesWhatCameBefore() throws IOException {
        assertThat(output("verify", save, "--json")).startsWith("{\"sound\":true,\"firstTick\":0,\"tick\":3,");
        Path log = folder.resolve("save/log-0000000000000002");
        byte[] bytes = Files.readAllBytes(log);
        int second = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("ThrF", 1);
        bytes[second + 60] ^= 1;
        Files.write(log, bytes);

        assertRefused(1, log + " is damaged at offset " + second, "verify", save);
        assertRefused(1, "--last-good", "fork", save, in("new"));
        assertThat(Outcome.ofThrong("verify", save, "--json").out())
                .startsWith("{\"sound\":false,")
                .contains("\"offset\":" + second);
        assertThat(output("fork", save, in("new"), "--last-good")).startsWith("Saved tick 1, with 2 entities");
        assertThat(output("verify", in("new"))).contains("is sound");
        assertThat(log).hasBinaryContent(bytes);
    }

    @Test
    void forkCopiesAnyTick() {
        output("fork", save, in("past"), "--tick", "1");
        assertThat(output("export", in("past"))).isEqualTo(output("export", save, "--tick", "1"));
    }

    @Test
    void aMistakeGetsOneLineAndMakesNothing() throws IOException {
        Files.writeString(folder.resolve("bad.jsonl"), output("export", save).replace("\"gold\":0", "\"glod\":0"));

        assertRefused(2, "at components.Purse.glod", "import", in("bad.jsonl"), in("new"));
        assertRefused(2, "no such file", "import", in("absent"), in("new"));
        assertRefused(2, "holds a saved world already", "import", in("bad.jsonl"), save);
        assertRefused(2, "holds a saved world already", "fork", save, save);
        assertRefused(2, "only one", "fork", save, in("new"), "--tick", "1", "--last-good");
        assertRefused(2, "Nearest: 3", "export", save, "--tick", "4");
        assertRefused(2, "Nearest: 0", "diff", save, "-1", "2");
        assertRefused(2, "No world has been saved", "inspect", in("new"));
        assertRefused(2, "is a file", "verify", in("bad.jsonl"));
        assertRefused(2, "empty", "verify", "");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void aBarFillsWithTheWork() {
        assertThat(ProgressLine.bar("Reading", 0.5)).isEqualTo("Reading [###############---------------] 50%");
    }
}
