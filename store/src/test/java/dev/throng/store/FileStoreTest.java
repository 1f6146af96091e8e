package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.throng.collections.LongList;
import dev.throng.world.Prefab;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileStoreTest extends StoreContract {
    @TempDir
    Path directory;

    @Override
    protected Store store(String name) {
        return Store.at(directory.resolve(name));
    }

    private Path saveTicks(String file) {
        try (World world = Meadow.builder().store(store("a").everyTick()).build()) {
            Meadow.runTo(world, 10);
        }
        return directory.resolve("a").resolve(file);
    }

    private World open() {
        return Meadow.builder().store(store("a")).build();
    }

    @Test
    void aSecondWriterIsRefusedAndHarmsNothing() {
        try (World first = open()) {
            assertThatThrownBy(this::open).isInstanceOf(SaveException.class).hasMessageContaining("in use");
            Meadow.runTo(first, 3);
        }
        try (World second = open()) {
            assertThat(second.time().tick()).isEqualTo(3);
        }
    }

    @Test
    void aTornTailIsDroppedButAShortenedLogIsDamage() throws IOException {
        Path log = saveTicks("log-0000000000000002");
        byte[] whole = Files.readAllBytes(log);
        Files.write(log, Arrays.copyOf(whole, 100), StandardOpenOption.APPEND);
        assertThat(store("a").history().verify().remarks())
                .singleElement()
                .asString()
                .contains("torn tail from offset " + whole.length);
        open().close();
        assertThat(store("a").history().verify().remarks()).isEmpty();

        Files.write(log, Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(this::open)
                .isInstanceOfSatisfying(
                        DamageException.class, e -> assertThat(e.file()).isEqualTo(log.toString()));
        assertThat(store("a").history().lastGood().tick()).isBetween(1L, 9L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"head", "log-0000000000000002", "checkpoint-0000000000000001"})
    void aMissingFileIsDamage(String name) throws IOException {
        Files.delete(saveTicks(name));
        assertThatThrownBy(this::open).isInstanceOf(DamageException.class).hasMessageContainingAll(name, "missing");
        assertThat(directory.resolve("a").resolve(name)).doesNotExist();
    }

    @Test
    void aLogFromAnotherSaveIsDamage() throws IOException {
        byte[] foreign = Files.readAllBytes(saveTicks("log-0000000000000002"));
        Files.move(directory.resolve("a"), directory.resolve("b"));
        Files.write(saveTicks("log-0000000000000002"), foreign);
        assertThatThrownBy(this::open).hasMessageContaining("belongs to another save");
    }

    @Test
    void aNewerFormatIsRefusedByName() throws IOException {
        Path head = saveTicks("head");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(head)).order(ByteOrder.LITTLE_ENDIAN);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.putInt(8, 3).array(), 0, 60);
        Files.write(head, bytes.putInt(60, (int) checksum.getValue()).array());
        assertThatThrownBy(this::open).hasMessageContainingAll("format 3", "newer Throng");
        assertThatThrownBy(() -> store("a").history().lastGood()).hasMessageContaining("format 3");
    }

    @Test
    void aFileInPlaceOfTheDirectoryIsNamed() throws IOException {
        Files.writeString(directory.resolve("a"), "notes");
        assertThatThrownBy(this::open).isInstanceOf(SaveException.class).hasMessageContaining("is not a directory");
    }

    @Test
    void anInterruptedThreadStillSaves() {
        try (World world = Meadow.builder().store(store("a").everyTick()).build()) {
            Thread.currentThread().interrupt();
            Meadow.runTo(world, 100);
        }
        assertThat(Thread.interrupted()).isTrue();
        assertThat(store("a").history().latest().tick()).isEqualTo(100);
    }

    @Test
    void aSteadyDurableTickMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World world = World.builder().store(store("a").everyTick()).build()) {
            LongList all = new LongList();
            world.spawnMany(Prefab.of(new Meadow.Spot(0, 0), new Meadow.Wool((short) 0)), 500, all);
            Meadow_Spot_.Access spots = Meadow_Spot_.in(world);
            long[] bytes = new long[21];
            for (int tick = 0; tick < bytes.length; tick++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                spots.setX(all.get(tick), tick);
                world.destroy(all.removeLast());
                world.tick(1);
                bytes[tick] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            Arrays.sort(bytes);
            assertThat(bytes[bytes.length / 2]).isZero();
        }
    }

    @Test
    void slotsTakeAnyTextForANameAndStayInTheirDirectory() throws IOException {
        SaveSlots slots = SaveSlots.in(directory.resolve("slots"));
        List<String> names = List.of("../up", "CON", "a b+%41/é.", "con");
        try (World world = Meadow.builder().build()) {
            for (int i = 0; i < 2 * names.size(); i++) {
                Meadow.runTo(world, i);
                slots.save(names.get(i % names.size()), WorldState.of(world));
            }
        }
        assertThat(slots.names()).isEqualTo(names);
        assertThat(names).extracting(name -> slots.load(name).tick()).containsExactly(4L, 5L, 6L, 7L);
        assertThat(directory.toFile().list()).containsExactly("slots");
        assertThat(List.of(slots.delete("CON"), slots.delete("CON"))).containsExactly(true, false);
        assertThatThrownBy(() -> slots.load("CON")).hasMessageContaining("no save slot \"CON\"");
        slots.save("CON", slots.load("con"));
        assertThat(slots.load("CON").tick()).isEqualTo(7);
        assertThatThrownBy(() -> slots.load("x".repeat(81))).hasMessageContaining("80 bytes");
    }
}
