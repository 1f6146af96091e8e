package dev.throng.store.file;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.io.Closeable;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a store's files. Data is synced before the head points at it, and the head before anything is deleted. */
final class FileWriting implements Medium.Writer {
    private static final int COPY_BYTES = 1 << 16;

    private final Disk disk;
    private final Closeable lock;
    private final Frame frame = new Frame();
    /** Opened only once the save is known to be sound, so that a refusal changes nothing. */
    private Disk.@Nullable File headFile;

    /** Guarded by this, since a checkpoint runs beside the appends. */
    private Head head;

    private boolean headFailed;

    /** Null until the next record starts a file. */
    private Disk.@Nullable File log;

    private long offset;

    FileWriting(Disk disk) {
        this.disk = disk;
        Closeable taken = null;
        try {
            taken = disk.lock();
            if (taken == null) {
                throw new SaveException("The save in " + disk.describe("") + " is in use by another world or program. "
                        + "Close that one first; reading its history needs no lock.");
            }
            head = Head.read(disk);
            lock = taken;
            taken = null;
        } catch (IOException e) {
            throw FileMedium.failure("open", disk, e);
        } finally {
            closeQuietly(taken);
        }
    }

    @Override
    public void resume(Consumer<Medium.Reader> recovery) {
        try (FileReading reader = new FileReading(disk, false)) {
            recovery.accept(reader);
            head = reader.head;
            if (head.newest > 0) {
                secureTail(reader);
                head.acknowledged = reader.sequence - 1;
            }
            head.writeBoth(headFile());
            dropJunk(log == null ? head.acknowledged : reader.log);
        } catch (IOException e) {
            throw FileMedium.failure("open", disk, e);
        }
    }

    /**
     * Cuts off a torn tail. Whole records beyond the head are kept, and written again: after a failed sync, they may be
     * only in a cache that believes them to be on disk.
     */
    private void secureTail(FileReading reader) throws IOException {
        if (reader.offset == 0) {
            return;
        }
        Disk.File file = disk.write(Listing.name(Listing.LOG, reader.log));
        log = file;
        offset = reader.offset;
        byte[] bytes = new byte[COPY_BYTES];
        for (long at = reader.acknowledgedOffset; at < offset; at += COPY_BYTES) {
            int count = (int) Math.min(COPY_BYTES, offset - at);
            file.read(at, bytes, 0, count);
            file.write(at, bytes, 0, count);
        }
        file.truncate(offset);
        file.sync();
    }

    /** Removes what the head does not count, and the logs after a given one. */
    private void dropJunk(long lastLog) throws IOException {
        Listing listing = new Listing(disk);
        listing.empty.forEach(this::deleteQuietly);
        dropBefore(listing, head.oldest);
        drop(Listing.CHECKPOINT, listing.checkpoints.tailMap(head.newest, false).keySet());
        drop(Listing.LOG, listing.logs.tailMap(lastLog, false).keySet());
    }

    private void dropBefore(Listing listing, long checkpoint) throws IOException {
        drop(Listing.CHECKPOINT, listing.checkpoints.headMap(checkpoint, false).keySet());
        drop(Listing.LOG, listing.logs.headMap(checkpoint, true).keySet());
    }

    /** A file is emptied first, so that it does no harm if it cannot be deleted or a crash brings it back. */
    private void drop(String kind, Set<Long> sequences) throws IOException {
        for (long sequence : sequences) {
            try (Disk.File file = disk.write(Listing.name(kind, sequence))) {
                file.truncate(0);
                file.sync();
            }
            deleteQuietly(Listing.name(kind, sequence));
        }
    }

    private void deleteQuietly(String name) {
        try {
            disk.delete(name);
        } catch (IOException e) {
            // Windows refuses while a reader has it open. It is empty, and the next opening tries again.
        }
    }

    @Override
    public long reset(long revision, long tick, RecordBuffer whole) {
        try {
            Listing listing = new Listing(disk);
            long sequence = 1
                    + Stream.of(listing.checkpoints.keySet(), listing.logs.keySet(), Set.of(head.acknowledged))
                            .flatMap(Set::stream)
                            .mapToLong(Long::longValue)
                            .max()
                            .orElse(0);
            if (head.soundSlots == 0 && listing.isEmpty()) {
                // Data without a head is damage, so the head comes first.
                head.writeBoth(headFile());
            }
            long owner = new SecureRandom().nextLong();
            writeCheckpoint(owner, new Stamp(sequence, revision, tick), whole);
            head.owner = owner;
            head.oldest = sequence;
            head.newest = sequence;
            head.acknowledged = sequence;
            head.writeBoth(headFile());
            dropJunk(sequence);
            return sequence;
        } catch (IOException e) {
            throw FileMedium.failure("write", disk, e);
        }
    }

    void erase() {
        try {
            head.oldest = 0;
            head.newest = 0;
            head.writeBoth(headFile());
            dropJunk(0);
        } catch (IOException e) {
            throw FileMedium.failure("delete", disk, e);
        }
    }

    @Override
    public void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed) {
        try {
            Disk.File file = log == null ? disk.write(Listing.name(Listing.LOG, sequence)) : log;
            offset = log == null ? 0 : offset;
            log = file;
            offset = frame.stamped(head.owner, sequence, revision, tick).write(file, offset, record);
            file.sync();
            synchronized (this) {
                head.acknowledged = sequence;
                writeHead();
            }
            if (checkpointed) {
                log = null;
                file.close();
            }
        } catch (IOException e) {
            throw FileMedium.failure("write", disk, e);
        }
    }

    private Disk.File headFile() throws IOException {
        headFile = headFile == null ? disk.write(Head.NAME) : headFile;
        return headFile;
    }

    /** After one slot has failed, writing the other could leave neither. */
    private void writeHead() throws IOException {
        if (headFailed) {
            throw new IOException("an earlier write to its head failed");
        }
        headFailed = true;
        head.write(headFile());
        headFailed = false;
    }

    @Override
    public void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes) {
        try {
            writeCheckpoint(head.owner, stamp, whole);
            Listing listing = new Listing(disk);
            long oldest = stamp.sequence();
            for (long earlier :
                    listing.checkpoints.subMap(head.oldest, true, oldest, false).descendingKeySet()) {
                if (listing.bytesFrom(earlier) > retainedBytes) {
                    break;
                }
                oldest = earlier;
            }
            synchronized (this) {
                head.oldest = oldest;
                head.newest = stamp.sequence();
                writeHead();
                writeHead();
            }
            dropBefore(listing, oldest);
        } catch (IOException e) {
            throw FileMedium.failure("write a checkpoint of", disk, e);
        }
    }

    private void writeCheckpoint(long owner, Stamp stamp, RecordBuffer whole) throws IOException {
        try (Disk.File file = disk.write(Listing.name(Listing.CHECKPOINT, stamp.sequence()))) {
            new Frame()
                    .stamped(owner, stamp.sequence(), stamp.revision(), stamp.tick())
                    .write(file, 0, whole);
            file.sync();
        }
    }

    @Override
    public void close() {
        closeQuietly(log);
        closeQuietly(headFile);
        closeQuietly(lock);
    }

    static void closeQuietly(@Nullable Closeable file) {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            // All that was acknowledged has been synced, so nothing depends on this.
        }
    }
}
