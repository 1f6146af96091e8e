package dev.throng.fuzz;

import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Records, one after another, with no checksums in the way. */
public final class RecordTarget {
    private RecordTarget() {}

    static List<byte[]> seeds() throws IOException {
        List<byte[]> files = List.copyOf(Frames.ofFixture().values());
        return Stream.of(files.get(0), Frames.join(List.of(files.get(1), files.get(3))))
                .map(file -> Frames.join(Frames.split(file, Frames.MAGIC).stream()
                        .map(RecordTarget::dropHeader)
                        .toList()))
                .toList();
    }

    private static byte[] dropHeader(byte[] frame) {
        int mark = Frames.MAGIC.length();
        return Frames.join(List.of(Arrays.copyOf(frame, mark), Arrays.copyOfRange(frame, Frames.HEADER, frame.length)));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        WorldState state = WorldState.empty();
        try {
            for (byte[] part : Frames.split(input, Frames.MAGIC)) {
                RecordBuffer record = RecordBuffer.create();
                for (int at = Frames.MAGIC.length(); at < part.length; at++) {
                    record.extend(1).put(part[at]);
                }
                state.apply(record);
            }
        } catch (SaveException e) {
            return;
        }
        Fixture.exercise(state);
    }
}
