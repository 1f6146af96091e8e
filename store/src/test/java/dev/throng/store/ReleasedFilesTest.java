package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedFilesTest extends ReleasedSaveContract {
    private static final Path RELEASED = Path.of("src/test/resources/released/0.1.0");

    @TempDir
    Path directory;

    @Override
    protected Store copy() throws IOException {
        return Store.at(Folders.copy(RELEASED.resolve("save"), directory.resolve("save")));
    }

    @Test
    void itsSlotLoads() {
        SaveSlots slots = SaveSlots.in(RELEASED.resolve("slots"));
        assertThat(slots.names()).containsExactly("Before the storm");
        try (World world =
                Harbour.builder().startFrom(slots.load("Before the storm")).build()) {
            assertThat(world.get(Harbour.SHIP, Harbour_Position_.TYPE)).isEqualTo(new Harbour.Position(120, -0.5f));
            checkFields(world);
        }
    }

    @Test
    void itsRecordingReplays() {
        try (World world = Harbour.builder().build()) {
            assertThat(Recording.at(RELEASED.resolve("recording")).replay(world))
                    .isEmpty();
            assertThat(world.time().tick()).isEqualTo(122);
            assertThat(world.get(Harbour.SHIP, Harbour_Position_.TYPE)).isEqualTo(new Harbour.Position(-7, 7));
            checkFields(world);
        }
    }
}
