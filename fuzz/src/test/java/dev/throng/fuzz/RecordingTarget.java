package dev.throng.fuzz;

import dev.throng.store.Recording;
import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A recording, compared and replayed. */
public final class RecordingTarget {
    private static final Path FILE = Path.of("target/fuzz.recording");

    private RecordingTarget() {}

    static List<byte[]> seeds() throws IOException {
        try (World world = Fixture.game()
                .startFrom(Fixture.STATE)
                .record(Recording.at(FILE).recorder())
                .build()) {
            world.tick(0.25f);
            world.destroy(1L << Integer.SIZE);
            world.tick(0.5f);
            world.tick(0);
        }
        return List.of(Files.readAllBytes(FILE));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Recording recording = Recording.at(Files.write(FILE, Frames.mend(input)));
        try (World world = Fixture.game().build()) {
            recording.replay(world);
            if (recording.compareWith(recording).isPresent()) {
                throw new AssertionError("A recording differs from itself.");
            }
        } catch (SaveException e) {
            // It says what is wrong.
        } catch (TickFailedException e) {
            Fixture.requireClear(e);
        }
    }
}
