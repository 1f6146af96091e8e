package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.MemoryStore;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each build is compiled alone, as a real update is, so a record that it lacks is nowhere on its class path. */
class RecompiledGameTest {
    private static final String PURSE = "@Component record Pouch(int gold) {}";
    private static final String KARMA = "@Component record Karma(int points) {}";

    private final MemoryStore store = new MemoryStore(1);

    @TempDir
    Path folder;

    @BeforeEach
    void saveTheFirstBuild() throws Exception {
        run(PURSE + KARMA, "", "world.add(world.spawn(), new Pouch(80)); world.add(world.spawn(), new Karma(7));");
    }

    @Test
    void aRefusalNamesTheRecordThatIsGoneAndNotOneThatIsStillThere() {
        assertRefused(
                KARMA + "@Component record Money(int coins) {}", ".types(Money_.TYPE)", "", "@Formerly(\"Pouch\")");
    }

    @Test
    void aNewRecordIsNotTakenForOneThatTheProgramStillHas() throws Exception {
        run(
                PURSE + KARMA + "@Component record Spirit(int level) {}",
                ".types(Spirit_.TYPE)",
                "world.add(world.spawn(), new Spirit(1));");

        assertThat(store.state().count("Karma")).isOne();
        assertThat(store.state().count("Spirit")).isOne();
    }

    @Test
    void aRenameFoundInAnActionFailsTheTickAndIsNoRefusalOfTheRequest() {
        String honour = """
                @Component record Honour(long score, int rank) {}
                class Awards {
                    @Once void award(Commands commands) { commands.submit((edit, world) -> edit.spawn(new Honour(1, 1))); }
                }
                """;

        assertThatThrownBy(() -> run(PURSE + honour, ".systems(Awards_.of(new Awards()))", "world.tick(1);"))
                .hasStackTraceContaining("@Formerly(\"Karma\")");
        assertThat(store.state().tick()).isZero();
        assertThat(store.state().count("Karma")).isOne();
    }

    @Test
    void aRecordThatTheBuilderDoesNotKnowIsCheckedAtOpening() {
        assertRefused(PURSE + "@Component record Karma(int merit) {}", "", "", "@Formerly(\"points\")");
        assertRefused(PURSE + "@Component(version = 2) record Karma(int points) {}", "", "", "migrate");
    }

    @Test
    void limitsThatShutOutASavedValueAreRefusedAtOpening() {
        String narrow = KARMA + "@Component record Pouch(@Within(min = 0, max = 50) int gold) {}";

        assertRefused(narrow, "", "", "Pouch.gold cannot be 80", "migration");
        assertRefused(narrow, ".types(Pouch_.TYPE)", "", "Pouch.gold cannot be 80", "migration");
    }

    @Test
    void newLimitsAreCheckedInATypeWithADottedName() {
        String dotted =
                "@Component(name = \"shop.Pouch\") @Formerly(\"Pouch\") record Pouch(@Within(max = 50) int gold) {}";

        assertRefused(KARMA + dotted, ".types(Pouch_.TYPE)", "", "shop.Pouch.gold cannot be 80");
    }

    @Test
    void aValueThatWasSavedUnderTheSameLimitsOpens() throws Exception {
        String limited = KARMA + "@Component record Pouch(@Within(min = 1, max = 90) int gold) {}";
        run(
                limited,
                "",
                "world.query(QuerySpec.all().with(Pouch_.TYPE)).forEachCluster(rows -> rows.write(Pouch_.GOLD)[rows.offset(Pouch_.TYPE)] = 500);");

        run(limited, ".types(Pouch_.TYPE)", "");

        assertThat(store.state().count("Pouch")).isOne();
        assertRefused(limited.replace("90", "95"), "", "", "cannot be 500");
    }

    private void assertRefused(String types, String options, String body, String... words) {
        long revision = store.state().revision();
        assertThatThrownBy(() -> run(types, options, body))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll(words);
        assertThat(store.state().revision()).isEqualTo(revision);
    }

    @SuppressWarnings("unchecked") // The source below says so.
    private void run(String types, String options, String body) throws Exception {
        Path build = Files.createTempDirectory(folder, "build");
        Path source = Files.writeString(build.resolve("Game.java"), """
                package recompiled;
                import dev.throng.world.*;
                @Component record Hero(boolean alive) {}
                %s
                public class Game implements java.util.function.Consumer<WorldBuilder> {
                    public void accept(WorldBuilder builder) {
                        try (World world = builder.types(Hero_.TYPE)%s.build()) { %s }
                    }
                }
                """.formatted(types, options, body));
        String path = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", path, "-processorpath", path, "-d", build.toString(), source.toString());
        assertThat(status).isZero();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {build.toUri().toURL()})) {
            ((Consumer<WorldBuilder>)
                            loader.loadClass("recompiled.Game").getConstructor().newInstance())
                    .accept(World.builder().store(store));
        }
    }
}
