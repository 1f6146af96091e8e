package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.store.refactoring.Generations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** For a longer search, pass -Dthrong.seeds=10000. */
class RandomRefactoringsTest {
    /** With fewer than the least, not every outcome that the test expects would come up. */
    private static final int SEEDS = Math.max(30, Integer.getInteger("throng.seeds", 0));

    @Test
    void aSaveIsWholeOrRefusedUntouched(@TempDir Path directory) throws IOException {
        Set<String> outcomes = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Path save = Files.createDirectory(directory.resolve("seed " + seed));
            try {
                new Generations(new Random(seed), Store.at(save), () -> contents(save), outcomes).run(12);
            } catch (AssertionError e) {
                throw new AssertionError("seed " + seed, e);
            }
            Folders.delete(save);
        }
        assertThat(outcomes).contains("opened by tool", "opened by older build", "refused to older build");
        for (String line :
                List.of("type name", "field name", "constant name", "system name", "discard", "version", "order")) {
            assertThat(outcomes).contains("refused without " + line, "opened with " + line);
        }
        assertThat(outcomes).contains("opened without system name", "opened with replaced system");
    }

    private static Object contents(Path save) {
        try {
            return Folders.contents(save);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
