package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.save.Journal;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What people and their tools do to a save's folder. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows does not let open files be moved or deleted")
class SaveFolderTest {
    private static final long[] HASHES = Meadow.hashes(400);
    private static final String LOG = "log-0000000000000002";
    private static final String CHECKPOINT = "checkpoint-0000000000000001";

    @TempDir
    Path directory;

    private Path save;

    @BeforeEach
    void nameSave() {
        save = directory.resolve("save");
    }

    private static World open(Path path) {
        return Meadow.builder().store(Store.at(path).everyTick()).build();
    }

    private static void runTo(Path path, int tick) {
        try (World world = open(path)) {
            assertThat(Meadow.runTo(world, tick)).isEqualTo(HASHES[tick]);
        }
    }

    private static void copyOver(Path from, Path to) throws IOException {
        for (String name : Folders.contents(from).keySet()) {
            Files.copy(from.resolve(name), to.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void assertRefusedUntouched(String... words) throws IOException {
        Map<String, String> before = Folders.contents(save);
        before.keySet().removeIf(name -> name.startsWith("writer-"));
        assertThatThrownBy(() -> open(save)).isInstanceOf(DamageException.class).hasMessageContainingAll(words);
        assertThat(Folders.contents(save)).isEqualTo(before);
    }

    @Test
    void aCopyOfARunningWorldsFilesOpensAtAWholeTickOrIsRefused() throws IOException {
        Random random = new Random(1);
        int opened = 0;
        int refused = 0;
        try (World world = Meadow.builder()
                .store(Store.at(save).everyTick().retain(25_000))
                .build()) {
            while (world.time().tick() < 350) {
                long start = world.durableTick();
                Path copy = Files.createTempDirectory(directory, "copy");
                copyWhileTicking(world, copy, random);
                try (World twin = open(copy)) {
                    assertThat(twin.time().tick()).isGreaterThanOrEqualTo(start);
                    assertThat(twin.hash()).isEqualTo(HASHES[(int) twin.time().tick()]);
                    opened++;
                } catch (DamageException e) {
                    assertThat(e).hasMessageContaining("lastGood");
                    refused++;
                }
            }
        }
        assertThat(List.of(opened, refused)).allMatch(count -> count > 3);
    }

    private void copyWhileTicking(World world, Path copy, Random random) throws IOException {
        List<String> names = new ArrayList<>(List.of(save.toFile().list()));
        Collections.sort(names);
        Collections.shuffle(names, random);
        for (String name : names) {
            Meadow.runTo(world, world.time().tick() + random.nextInt(3));
            try {
                Files.copy(save.resolve(name), copy.resolve(name));
            } catch (NoSuchFileException e) {
                // The world has dropped it since the listing. A tool warns, and goes on.
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "head", LOG, CHECKPOINT})
    void aWorldWhoseFilesAreDeletedCallsNothingMoreDurable(String name) throws IOException {
        try (World world = open(save)) {
            Meadow.runTo(world, 3);
            Folders.delete(save.resolve(name));
            assertThatThrownBy(() -> Meadow.runTo(world, 4))
                    .hasMessageContaining("was deleted, moved or changed")
                    .hasMessageNotContaining("is lost");
            assertThat(world.durableTick()).isEqualTo(3);
        }
        assertThat(save.resolve(name)).doesNotExist();
    }

    @Test
    void closingTellsOfFilesThatAreGone() throws IOException {
        World world = open(save);
        Folders.delete(save);
        assertThatThrownBy(world::close).hasMessageContaining("was deleted, moved or changed");
    }

    @Test
    void aWorldWhoseFolderIsMovedHarmsNeitherItNorANewSaveInItsPlace() throws IOException {
        Path moved = directory.resolve("moved");
        try (World world = open(save)) {
            Meadow.runTo(world, 3);
            Files.move(save, moved);
            runTo(save, 3);
            Map<String, String> before = Folders.contents(save);
            assertThatThrownBy(() -> Meadow.runTo(world, 4)).hasMessageContaining("This writer has stopped");
            assertThat(Folders.contents(save)).isEqualTo(before);
        }
        assertThat(Store.at(moved).history().verify().last().tick()).isEqualTo(3);
        runTo(moved, 6);
    }

    @Test
    void aWorldStopsWhenABackupIsCopiedOverIt() throws IOException {
        Path backup = directory.resolve("backup");
        try (World world = open(save)) {
            Meadow.runTo(world, 3);
            copyOver(Folders.copy(save, backup), save);
            assertThatThrownBy(() -> Meadow.runTo(world, 4)).hasMessageContaining("This writer has stopped");
        }
        assertThat(Store.at(save).history().verify().last().tick()).isEqualTo(3);
    }

    @Test
    void aBackupCopiedOverALaterSaveIsNotTakenForIt() throws IOException {
        Store.at(save).create(WorldState.of(Meadow.builder().build()));
        Path backup = Folders.copy(save, directory.resolve("backup"));
        runTo(save, 5);
        copyOver(backup, save);
        assertRefusedUntouched("head", "older than " + LOG, "empty directory");
    }

    @Test
    void theLogOfAnotherRunIsNotMixedIn() throws IOException {
        runTo(save, 2);
        Path other = Folders.copy(save, directory.resolve("other"));
        try (World world =
                Meadow.builder().store(Store.at(other).everyTick().retain(0)).build()) {
            world.spawn(new Meadow.Coins(9));
            Meadow.runTo(world, 30);
        }
        runTo(save, 40);
        copyOver(save, other);
        runTo(other, 41);
        assertThat(Store.at(other).history().verify().checkpoints()).isOne();
    }

    @Test
    void aHeadFromBeforeTheFirstCheckpointDoesNotMakeANewWorld() throws IOException {
        SaveSlots slots = SaveSlots.in(directory);
        Files.createDirectory(directory.resolve("slot-a"));
        slots.delete("a");
        runTo(save, 5);
        Files.copy(directory.resolve("slot-a/head"), save.resolve("head"), StandardCopyOption.REPLACE_EXISTING);
        assertRefusedUntouched("head", "older than " + LOG);
        assertThat(Store.at(save).history().lastGood().tick()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4096})
    void aLostSlotOfTheHeadHidesNoLossInTheLog(int slot) throws IOException {
        try (World world = open(directory.resolve("running"))) {
            Meadow.runTo(world, 5);
            Folders.copy(directory.resolve("running"), save);
        }

        byte[] log = Files.readAllBytes(save.resolve(LOG));
        spoilSlot(slot);
        assertThat(Store.at(save).history().latest().tick()).isEqualTo(5);
        Files.write(save.resolve(LOG), Arrays.copyOf(log, log.length - 1));
        assertRefusedUntouched(LOG);
        assertThat(Store.at(save).history().lastGood().tick()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4096})
    void eitherSlotOfAClosedSaveKnowsItsLastRecord(int slot) throws IOException {
        runTo(save, 0);
        try (World world = open(save)) {
            Meadow.runTo(world, 1);
        }
        byte[] head = Files.readAllBytes(save.resolve("head"));
        assertThat(Arrays.copyOfRange(head, 48, 56)).isEqualTo(Arrays.copyOfRange(head, 4096 + 48, 4096 + 56));
        spoilSlot(slot);
        runTo(save, 2);
        assertThat(Store.at(save).history().verify().remarks()).isEmpty();
    }

    private void spoilSlot(int offset) throws IOException {
        byte[] head = Files.readAllBytes(save.resolve("head"));
        head[offset + 20] ^= 1;
        Files.write(save.resolve("head"), head);
    }

    @Test
    void anOpeningThatIsNotAcceptedChangesNoByte() throws IOException {
        runTo(save, 5);
        Files.write(save.resolve(LOG), new byte[] {1, 2, 3}, StandardOpenOption.APPEND);
        Map<String, String> before = Folders.contents(save);
        try (Journal journal = Store.at(save).open()) {
            assertThat(journal.recovered().tick()).isEqualTo(5);
        }
        assertThatThrownBy(() -> Store.at(save).create(Store.at(save).history().at(2)))
                .hasMessageContaining("holds a saved world already");
        assertThatThrownBy(() -> Store.at(save).replace(WorldState.empty())).isInstanceOf(SaveException.class);
        assertThat(Folders.contents(save)).isEqualTo(before);
    }

    @Test
    void strayFilesAreLeftAlone() throws IOException {
        runTo(save, 5);
        List<String> strays = List.of(".DS_Store", LOG + " (conflicted copy)", "writer-notes", "head.bak");
        for (String stray : strays) {
            Files.writeString(save.resolve(stray), "mine");
        }
        Files.createSymbolicLink(save.resolve("loop"), Path.of("loop"));
        runTo(save, 9);
        Store.at(save).replace(Store.at(save).history().at(2));
        assertThat(strays).allSatisfy(stray -> assertThat(save.resolve(stray)).hasContent("mine"));
    }

    @Test
    void someoneElsesFileNamedHeadIsNotOverwritten() throws IOException {
        Files.writeString(Files.createDirectory(save).resolve("head"), "a list of hats");
        assertThatThrownBy(() -> open(save)).isInstanceOf(DamageException.class);
        assertThat(save.resolve("head")).hasContent("a list of hats");
    }

    /** A link to itself makes every call on that name fail, with an error other than "no such file". */
    @Test
    void whatCannotBeLookedAtIsNotTakenForAbsent() throws IOException {
        Path loop = Files.createSymbolicLink(directory.resolve("slot-loop"), Path.of("slot-loop"));
        assertThatThrownBy(Store.at(loop)::exists).hasMessageContaining("Cannot read");
        assertThatThrownBy(SaveSlots.in(loop)::names).hasMessageContaining("Cannot list");
        assertThatThrownBy(SaveSlots.in(directory)::names).hasMessageContaining("Cannot list");
        assertThatThrownBy(() -> SaveSlots.in(directory).delete("loop")).hasMessageContaining("Cannot list");

        runTo(save, 5);
        String name = "checkpoint-0000000000000009";
        Files.createSymbolicLink(save.resolve(name), Path.of(name));
        assertThatThrownBy(() -> open(save)).hasMessageContainingAll("Cannot read", name);
        assertThat(save.resolve(name)).isSymbolicLink();
    }

    @Test
    void aSlotThatAWorldHasOpenIsNeitherReplacedNorDeleted() {
        SaveSlots slots = SaveSlots.in(directory);
        try (World world = Meadow.builder().store(slots.store("a")).build()) {
            WorldState first = WorldState.of(world);
            Meadow.runTo(world, 3);
            assertThatThrownBy(() -> slots.save("a", first)).hasMessageContaining("in use");
            assertThatThrownBy(() -> slots.delete("a")).hasMessageContaining("in use");
        }
        assertThat(slots.load("a").tick()).isEqualTo(3);
    }

    @Test
    void aDamagedSlotIsListedAndOneThatWasNeverFinishedIsNot() throws IOException {
        SaveSlots slots = SaveSlots.in(directory);
        runTo(directory.resolve("slot-damaged"), 0);
        Path unfinished = Files.createDirectory(directory.resolve("slot-unfinished"));
        slots.delete("unfinished");
        Files.move(directory.resolve("slot-damaged").resolve(CHECKPOINT), unfinished.resolve(CHECKPOINT));
        assertThat(slots.names()).containsExactly("damaged");
        assertThatThrownBy(() -> slots.load("damaged")).isInstanceOf(DamageException.class);
    }

    @Test
    void anInterruptedThreadOpensCheckpointsAndReads() {
        Thread.currentThread().interrupt();
        try (World world =
                Meadow.builder().store(Store.at(save).everyTick().retain(0)).build()) {
            Meadow.runTo(world, 30);
        }
        runTo(save, 31);
        SaveSlots.in(directory).save("a", Store.at(save).history().latest());
        assertThat(SaveSlots.in(directory).load("a").tick()).isEqualTo(31);
        assertThat(Thread.interrupted()).isTrue();
    }
}
