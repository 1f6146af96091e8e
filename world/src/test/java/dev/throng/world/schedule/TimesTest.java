package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.world.SystemTime;
import dev.throng.world.World;
import dev.throng.world.fixture.Specs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimesTest {
    private final World world = World.builder()
            .systems(
                    Specs.running("always", Thread::yield),
                    Specs.running("rarely", Thread::yield).every(2).phase("late"))
            .build();

    @Test
    void eachRunIsRecorded() {
        SystemTime always = world.systemTimes().get(0);
        assertThat(always.nanosAt(0.5)).isZero();

        IntStream.range(0, 300).forEach(unused -> world.tick(1));

        assertThat(world.systemTimes())
                .extracting(SystemTime::phase, SystemTime::runs)
                .containsExactly(tuple("update", 300L), tuple("late", 150L));
        assertThat(always.lastNanos()).isBetween(always.nanosAt(0), always.nanosAt(1));
        assertThat(always.nanosAt(1)).isPositive();
        assertThatThrownBy(() -> always.nanosAt(50)).hasMessageContaining("from 0 to 1");
    }

    @Test
    void eachRunIsAFlightRecorderEvent(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("ticks.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("dev.throng.SystemRun");
            recording.start();
            world.tick(1);
            world.tick(1);
            recording.dump(file);
        }

        assertThat(RecordingFile.readAllEvents(file))
                .filteredOn(event -> event.getEventType().getName().equals("dev.throng.SystemRun"))
                .extracting(event ->
                        event.getLong("tick") + " " + event.getString("phase") + " " + event.getString("system"))
                .containsExactly("1 update always", "2 update always", "2 late rarely");
    }
}
