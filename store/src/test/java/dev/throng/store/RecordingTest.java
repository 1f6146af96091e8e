package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Once;
import dev.throng.world.QuerySpec;
import dev.throng.world.Time;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    static final class Bug {
        @Once
        void forget(Meadow_Tally_.Ref tally, Time time) {
            tally.setSum(time.tick() == 17 ? 0 : tally.sum());
        }
    }

    @TempDir
    Path directory;

    private long record(Recording recording, int strangeTick) {
        try (World world = Meadow.builder().record(recording.recorder()).build()) {
            for (int tick = 1; tick <= 30; tick++) {
                long sheep =
                        world.query(QuerySpec.all().with(Meadow_Spot_.TYPE)).first();
                if (tick % 3 == 0) {
                    world.set(sheep, new Meadow.Spot(tick, tick == strangeTick ? 1 : 0));
                    world.send(new Meadow.Bleat(tick));
                }
                if (tick % 7 == 0) {
                    world.submit((edit, same) -> edit.spawn(new Meadow.Coins(1), new Meadow.Spot(0, 0)))
                            .isDone();
                }
                world.tick(tick / 10f);
            }
            return world.hash();
        }
    }

    @Test
    void aReplayEndsWhereTheRunDid() {
        Recording recording = Recording.at(directory.resolve("run"));
        long hash = record(recording, -1);
        try (World world = Meadow.builder().build()) {
            assertThat(recording.replay(world)).isEmpty();
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void aReplayNamesTheFirstTickAndComponentThatAChangedProgramGetsWrong() {
        Recording recording = Recording.at(directory.resolve("run"));
        record(recording, -1);
        try (World world =
                Meadow.builder().systems(RecordingTest_Bug_.of(new Bug())).build()) {
            assertThat(recording.replay(world)).contains(new Recording.Divergence(17, List.of("Tally")));
        }
    }

    @Test
    void aBlankHeaderEndsARecordingOnlyIfNothingFollowsIt() throws IOException {
        Path file = directory.resolve("run");
        Recording recording = Recording.at(file);
        record(recording, -1);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length + 100));
        assertThat(recording.compareWith(recording)).isEmpty();

        Files.write(file, whole, StandardOpenOption.APPEND);
        assertThatThrownBy(() -> recording.compareWith(recording))
                .hasMessageContaining("damaged at offset " + whole.length);
    }

    @Test
    void twoRecordingsAreComparedWithoutTheProgram() throws IOException {
        Recording first = Recording.at(directory.resolve("first"));
        Recording second = Recording.at(directory.resolve("second"));
        record(first, -1);
        record(second, 12);
        assertThat(first.compareWith(first)).isEmpty();
        assertThat(first.compareWith(second)).contains(new Recording.Divergence(12, List.of("Spot")));
        Files.writeString(directory.resolve("second"), "not a recording");
        assertThatThrownBy(() -> first.compareWith(second)).hasMessageContaining("not a recording");
    }
}
