package dev.throng.benchmarks.store;

import dev.throng.benchmarks.harness.TemporaryFolder;
import dev.throng.benchmarks.harness.Trial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The least that saving can cost: the raw positions and their checksum, appended to a file and synced. */
final class BareAppend implements Trial {
    /** The file is emptied at this size, unmeasured. */
    private static final long MOST_BYTES = 256 << 20;

    private final Herd herd;
    private final TemporaryFolder folder = new TemporaryFolder();
    private final FileChannel file;
    private final ByteBuffer bytes;
    private final FloatBuffer floats;
    private final CRC32C checksum = new CRC32C();

    BareAppend(Herd herd) {
        this.herd = herd;
        bytes = ByteBuffer.allocateDirect(2 * Float.BYTES * herd.count + Integer.BYTES)
                .order(ByteOrder.nativeOrder());
        floats = bytes.asFloatBuffer();
        try {
            file = FileChannel.open(
                    folder.path.resolve("log"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void reset() {
        try {
            if (file.position() > MOST_BYTES) {
                file.truncate(0).force(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long run() {
        herd.moveAll();
        floats.clear().put(herd.x).put(herd.y);
        checksum.reset();
        checksum.update(bytes.clear().limit(bytes.capacity() - Integer.BYTES));
        bytes.limit(bytes.capacity()).putInt((int) checksum.getValue()).flip();
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
            file.force(false);
            return file.position();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long checksum(long end) {
        try {
            FloatBuffer saved = ByteBuffer.wrap(
                            Files.readAllBytes(folder.path.resolve("log")),
                            (int) end - bytes.capacity(),
                            bytes.capacity())
                    .slice()
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
            return IntStream.range(0, herd.count)
                    .mapToLong(member -> Herd.term(member, saved.get(member), saved.get(herd.count + member)))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (folder) {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
