package dev.throng.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32C;

/** Files of frames, as docs/save-format.md describes them. A frame here reaches to the next one's first four bytes. */
final class Frames {
    static final int HEADER = 56;
    static final String MAGIC = "ThrF";

    private Frames() {}

    /** Cuts before each mark, so that the fuzzer can insert and delete bytes without keeping any length right. */
    static List<byte[]> split(byte[] bytes, String mark) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        List<byte[]> parts = new ArrayList<>();
        for (int from = 0; from < bytes.length; ) {
            int next = text.indexOf(mark, from + 1);
            parts.add(Arrays.copyOfRange(bytes, from, next < 0 ? bytes.length : next));
            from = next < 0 ? bytes.length : next;
        }
        return parts;
    }

    static byte[] join(List<byte[]> parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        parts.forEach(all::writeBytes);
        return all.toByteArray();
    }

    static int checksum(byte[] bytes, int from, int to) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, from, to - from);
        return (int) checksum.getValue();
    }

    /** Sets every checksum right, and each length whose lowest byte is not 255, so that a reader gets past them. */
    static byte[] mend(byte[] file) {
        List<byte[]> frames = split(file, MAGIC);
        for (byte[] frame : frames) {
            if (frame.length >= HEADER) {
                ByteBuffer header = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
                if (header.get(40) != -1) {
                    header.putLong(40, frame.length - HEADER);
                }
                header.putInt(48, checksum(frame, HEADER, frame.length)).putInt(52, checksum(frame, 0, 52));
            }
        }
        return join(frames);
    }

    /** Returns the fixture's checkpoints and logs, by name. */
    static SortedMap<String, byte[]> ofFixture() throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(Fixture.DIRECTORY, "{checkpoint,log}-*")) {
            for (Path path : paths) {
                files.put(path.getFileName().toString(), Files.readAllBytes(path));
            }
        }
        return files;
    }
}
