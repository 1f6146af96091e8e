package dev.throng.fuzz;

import dev.throng.store.History;
import dev.throng.store.Store;
import dev.throng.store.file.FileMedium;
import dev.throng.world.SaveException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A store's directory. In the input, each file starts with a mark, a letter for its kind and a byte for its sequence. */
public final class FileTarget {
    private static final String MARK = "FILE";
    private static final int PREFIX = MARK.length() + 2;
    private static final int SLOT = 64;
    private static final int STRIDE = 4096;
    private static final int OLDEST = 32;
    private static final int NEWEST = 40;

    private FileTarget() {}

    static List<byte[]> seeds() throws IOException {
        byte[] head = Files.readAllBytes(Fixture.DIRECTORY.resolve("head"));
        List<byte[]> parts = new ArrayList<>(
                List.of(prefix('h', 0), Arrays.copyOf(head, SLOT), Arrays.copyOfRange(head, STRIDE, STRIDE + SLOT)));
        Frames.ofFixture().forEach((name, bytes) -> {
            parts.add(prefix(name.charAt(0), Integer.parseInt(name.substring(name.indexOf('-') + 1))));
            parts.add(bytes);
        });
        // The same without the first checkpoint and its long log, which is much quicker to read.
        byte[] slot = Arrays.copyOf(head, SLOT);
        System.arraycopy(slot, NEWEST, slot, OLDEST, Long.BYTES);
        return List.of(
                Frames.join(parts),
                Frames.join(
                        List.of(parts.get(0), slot, slot, parts.get(5), parts.get(6), parts.get(9), parts.get(10))));
    }

    private static byte[] prefix(char kind, int sequence) {
        return (MARK + kind + (char) sequence).getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] mendHead(byte[] slots) {
        ByteBuffer head = ByteBuffer.allocate(STRIDE + SLOT).order(ByteOrder.LITTLE_ENDIAN);
        for (int slot = 0; slot < Math.min(2, slots.length / SLOT); slot++) {
            head.put(slot * STRIDE, slots, slot * SLOT, SLOT);
            head.putInt(slot * STRIDE + 60, Frames.checksum(slots, slot * SLOT, slot * SLOT + 60));
        }
        return head.array();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        MemoryDisk disk = new MemoryDisk();
        for (byte[] part : Frames.split(input, MARK)) {
            if (part.length >= PREFIX) {
                byte[] content = Arrays.copyOfRange(part, PREFIX, part.length);
                String sequence = String.format(Locale.ROOT, "%016d", part[PREFIX - 1] & 0xFF);
                switch (part[PREFIX - 2]) {
                    case 'h' -> disk.put("head", mendHead(content));
                    case 'c' -> disk.put("checkpoint-" + sequence, Frames.mend(content));
                    default -> disk.put("log-" + sequence, Frames.mend(content));
                }
            }
        }
        Store store = Store.on(new FileMedium(disk));
        History history = store.history();
        attempt(history::moments);
        attempt(history::verify);
        attempt(() -> history.at(50));
        attempt(history::lastGood);
        if (attempt(() -> Fixture.game().store(store).build().close())) {
            // What a world has opened and closed, it must be able to open again.
            history.latest();
        }
    }

    private static boolean attempt(Runnable use) {
        try {
            use.run();
            return true;
        } catch (SaveException e) {
            return false;
        }
    }
}
