package dev.throng.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.json.JsonLines;
import dev.throng.store.Store;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The store's tests check each value of the released save, so its export need only equal it. */
class ReleasedExportTest {
    private static final Path RELEASED = Path.of("../store/src/test/resources/released/0.1.0");

    @Test
    void aReleasedExportHoldsAllThatItsSaveDoes() throws IOException {
        WorldState imported = JsonLines.read(RELEASED.resolve("export.jsonl"));
        WorldState saved = Store.at(RELEASED.resolve("save")).history().latest();

        assertThat(imported.entityCount()).isEqualTo(13);
        assertThat(new String(Fixture.export(imported), StandardCharsets.US_ASCII))
                .isEqualTo(new String(Fixture.export(saved), StandardCharsets.US_ASCII));
    }
}
