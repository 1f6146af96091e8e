package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.World;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One writer at a time, among real processes. */
@Timeout(120)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows does not let open files be moved or deleted")
class LockTest {
    private static final String IN_USE = "is in use by another world or program";
    private static OtherProgram other;

    @TempDir
    Path directory;

    private Path save;

    @BeforeAll
    static void startOther() throws IOException {
        other = new OtherProgram();
    }

    @AfterAll
    static void killOther() {
        other.close();
    }

    @BeforeEach
    void nameSave() {
        save = directory.resolve("save");
    }

    private static World open(Path path) {
        return World.builder().workers(1).store(Store.at(path)).build();
    }

    private static void commit(World world) {
        world.perform((edit, view) -> edit.spawn(new Meadow.Coins(1)));
    }

    private Path writersFile() throws IOException {
        return Folders.walk(save).stream()
                .filter(file -> file.getFileName().toString().startsWith("writer-"))
                .findFirst()
                .orElseThrow();
    }

    private interface Disturbance {
        void happen() throws Exception;
    }

    private void assertHoldsThrough(Disturbance disturbance) throws Exception {
        try (World world = open(save)) {
            commit(world);
            disturbance.happen();
            assertThat(other.addTo(save)).contains(IN_USE);
            assertThatThrownBy(() -> open(save)).hasMessageContaining(IN_USE);
            assertThat(other.addTo(save)).contains(IN_USE);
            commit(world);
        }
        assertThat(other.addTo(save)).isEqualTo("3");
    }

    @Test
    void itHoldsWhenTheHolderReadsEveryFile() throws Exception {
        assertHoldsThrough(() -> Folders.contents(directory));
    }

    @Test
    void itHoldsWhenTheLockFileIsDeleted() throws Exception {
        assertHoldsThrough(() -> {
            Folders.contents(save);
            Files.delete(save.resolve("lock"));
        });
    }

    @Test
    void itHoldsAgainstAnotherPathToTheSameDirectory() throws Exception {
        assertHoldsThrough(() -> {
            Path link = Files.createSymbolicLink(directory.resolve("link"), save);
            for (Path path : List.of(link, save.resolve("../save"))) {
                assertThatThrownBy(() -> open(path)).hasMessageContaining(IN_USE);
            }
        });
    }

    @Test
    void itHoldsAgainstAnotherClassLoader() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(java.io.File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), null)) {
            Class<?> type = loader.loadClass(Store.class.getName());
            Object store = type.getMethod("at", Path.class).invoke(null, save);
            assertHoldsThrough(
                    () -> assertThatThrownBy(() -> type.getMethod("open").invoke(store))
                            .cause()
                            .hasMessageContaining(IN_USE));
        }
    }

    @Test
    void itHoldsWhenItsThreadsAreInterrupted() throws Exception {
        assertHoldsThrough(() -> Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("throng-(lock|log|checkpoint)"))
                .forEach(Thread::interrupt));
    }

    @Test
    void aCopyOpensWhileTheOriginalIsHeld() throws Exception {
        assertHoldsThrough(() -> {
            assertThat(other.addTo(Folders.copy(save, directory.resolve("copy"))))
                    .isEqualTo("2");
            Path exact = directory.resolve("exact");
            for (Path file : Folders.walk(save)) {
                Files.copy(file, exact.resolve(save.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
            assertThat(other.addTo(exact)).isEqualTo("2");
        });
    }

    @Test
    void aBackupPutBackInItsPlaceOpensWhileItsFormerHolderLives() throws IOException {
        try (World world = open(save)) {
            commit(world);
            Folders.copy(save, directory.resolve("backup"));
        }
        Folders.delete(save);
        assertThat(other.addTo(Folders.copy(directory.resolve("backup"), save))).isEqualTo("2");
    }

    @Test
    void aWriterWhoseLockFilesAreAllDeletedTakesThemAgain() throws IOException {
        try (World world = open(save)) {
            Files.delete(writersFile());
            Files.delete(save.resolve("lock"));
            commit(world);
            assertThat(other.addTo(save)).contains(IN_USE);
        }
        assertThat(other.addTo(save)).isEqualTo("2");
    }

    @Test
    void aWriterThatWasOvertakenStopsBeforeItWrites() throws IOException {
        try (World world = open(save)) {
            commit(world);
            Files.delete(writersFile());
            Files.delete(save.resolve("lock"));
            assertThat(other.addTo(save)).isEqualTo("2");
            Map<String, String> before = Folders.contents(save);
            assertThatThrownBy(world::save).hasMessageContaining("This writer has stopped");
            assertThat(Folders.contents(save)).isEqualTo(before);
        }
        assertThat(other.addTo(save)).isEqualTo("3");
    }

    @Test
    void aHolderInAnotherContainerIsFoundByItsRenewals() throws IOException {
        try (World world = open(save)) {
            commit(world);
            // Its pid now means nothing here, and reading drops the system's locks.
            Path file = writersFile();
            Files.move(file, save.resolve(file.getFileName().toString().replaceAll(".{8}(.{16})$", "0badf00d$1")));
            Files.delete(save.resolve("lock"));
            Folders.contents(save);
            assertThat(other.addTo(save)).contains(IN_USE);
        }
    }

    @Test
    void aKilledHoldersPidMayGoToAnotherProcess() throws IOException {
        long pid;
        try (OtherProgram holder = new OtherProgram()) {
            assertThat(holder.hold(save)).isEqualTo("1");
            assertThatThrownBy(() -> open(save)).hasMessageContaining(IN_USE);
            pid = holder.pid();
        }
        Path file = writersFile();
        Files.move(file, save.resolve(file.getFileName().toString().replace("-" + pid + "-", "-" + other.pid() + "-")));
        Thread.currentThread().interrupt();
        try (World world = open(save)) {
            assertThat(Thread.interrupted()).isTrue();
            assertThat(world.entityCount()).isOne();
        }
        assertThat(Folders.contents(save).keySet()).noneMatch(name -> name.startsWith("writer-"));
    }

    @Test
    void anOpenStoreDoesNotKeepItsProgramAlive() throws Exception {
        try (OtherProgram holder = new OtherProgram()) {
            assertThat(holder.hold(save)).isEqualTo("1");
            assertThat(holder.end()).isZero();
        }
        assertThat(other.addTo(save)).isEqualTo("2");
    }
}
