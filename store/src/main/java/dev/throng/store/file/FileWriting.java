package dev.throng.store.file;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a store's files. Data is synced before the head points at it, and the head before anything is deleted. Before
 * each step it checks that the directory is as it left it, and if not it stops for good.
 */
final class FileWriting implements Medium.Writer {
    private static final int COPY_BYTES = 1 << 16;

    private final Disk disk;
    private final Disk.Lock lock;
    private final Deletions deletions;
    private final Frame frame = new Frame();

    // Guarded by this, since a checkpoint runs beside the appends.
    private final NeededFiles needed;
    private Head head;
    private boolean headFailed;

    /** Opened only once the save is going to be written, so that a refusal changes nothing. */
    private Disk.@Nullable File headFile;

    /** What recovery read, until the writing begins. */
    private @Nullable FileReading recovered;

    private volatile boolean failed;

    /** Null until the next record starts a file. */
    private Disk.@Nullable File log;

    private long offset;

    FileWriting(Disk disk) {
        this.disk = disk;
        deletions = new Deletions(disk);
        needed = new NeededFiles(disk);
        Disk.Lock taken = null;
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
            throw failure("open", e);
        } finally {
            FileCalls.closeQuietly(taken);
        }
    }

    @Override
    public void resume(Consumer<Medium.Reader> recovery) {
        try (FileReading reader = new FileReading(disk, false)) {
            recovery.accept(reader);
            reader.checkHeadIsOfThisLog();
            head = reader.head;
            recovered = head.newest > 0 ? reader : null;
        }
    }

    @Override
    public void begin() {
        FileReading reader = recovered;
        if (reader == null) {
            return;
        }
        recovered = null;
        try {
            Listing listing = reader.listing;
            needed.startAt(head.newest, listing.checkpoints.getOrDefault(head.newest, 0L));
            check();
            // A torn tail goes before the head is written, so that no crash leaves both it and a torn slot.
            deletions.dropEmpty(listing);
            deletions.dropLogsAfter(listing, reader.offset == 0 ? reader.sequence - 1 : reader.log);
            for (long earlier : reader.finishedLogs) {
                needed.addLog(earlier, listing.logs.getOrDefault(earlier, 0L));
            }
            secureTail(reader);
            check();
            head.acknowledged = reader.sequence - 1;
            writeBothSlots();
            deletions.dropUncounted(listing, head);
        } catch (IOException e) {
            throw failure("open", e);
        }
    }

    /**
     * Cuts off a torn tail. Whole records beyond the head are kept, and written again: after a failed sync, they may be
     * only in a cache that believes them to be on disk. Not so after a slot is lost: it was written after their sync, and
     * may have acknowledged them, so they must not be put at risk.
     */
    private void secureTail(FileReading reader) throws IOException {
        if (reader.offset == 0) {
            return;
        }
        Disk.File file = disk.write(Listing.name(Listing.LOG, reader.log));
        log = file;
        offset = reader.offset;
        byte[] bytes = new byte[COPY_BYTES];
        for (long at = head.soundSlots == 2 ? reader.acknowledgedOffset : offset; at < offset; at += COPY_BYTES) {
            int count = (int) Math.min(COPY_BYTES, offset - at);
            file.read(at, bytes, 0, count);
            file.write(at, bytes, 0, count);
        }
        file.truncate(offset);
        file.sync();
        needed.addLog(reader.log, offset);
    }

    @Override
    public long reset(long revision, long tick, RecordBuffer whole) {
        try {
            check();
            Listing listing = new Listing(disk);
            deletions.dropEmpty(listing);
            long sequence = 1 + Math.max(listing.lastName(), head.acknowledged);
            if (head.newest == 0 && listing.isEmpty()) {
                // Data without a head is damage, so the head comes first.
                writeBothSlots();
            }
            long owner = new SecureRandom().nextLong();
            needed.startAt(sequence, writeCheckpoint(owner, new Stamp(sequence, revision, tick), whole));
            check();
            head.owner = owner;
            head.oldest = sequence;
            head.newest = sequence;
            head.acknowledged = sequence;
            writeBothSlots();
            deletions.dropUncounted(listing, head);
            return sequence;
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    void erase() {
        try {
            Listing listing = new Listing(disk);
            deletions.dropEmpty(listing);
            head.oldest = 0;
            head.newest = 0;
            head.acknowledged = Math.max(listing.lastName(), head.acknowledged);
            writeBothSlots();
            deletions.dropLogsAfter(listing, 0);
            deletions.dropUncounted(listing, head);
        } catch (IOException e) {
            throw failure("delete", e);
        }
    }

    @Override
    public void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed) {
        try {
            Disk.File file = logFor(sequence);
            offset = frame.stamped(head.owner, sequence, revision, tick).write(file, offset, record);
            file.sync();
            synchronized (this) {
                // Whoever takes the lock after this check reads the record whole, and keeps it.
                needed.resizeLog(offset);
                check();
                head.acknowledged = sequence;
                writeSlot();
            }
            if (checkpointed) {
                log = null;
                FileCalls.closeQuietly(file);
            }
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    private Disk.File logFor(long sequence) throws IOException {
        synchronized (this) {
            check();
            if (log != null) {
                needed.resizeLog(0);
                return log;
            }
            needed.addLog(sequence, 0);
        }
        offset = 0;
        log = disk.write(Listing.name(Listing.LOG, sequence));
        return log;
    }

    /** Throws unless the files are as this writer left them, and it still has the lock. */
    private synchronized void check() throws IOException {
        if (headFailed) {
            // After one slot has failed, writing the other could leave neither.
            throw new IOException("an earlier write to its head failed");
        }
        // The files come first, so that no lock is taken again in a directory that is now another save's.
        needed.check();
        if (headFile == null) {
            checkHeadByName();
        } else if (!head.isIn(headFile) || !disk.has(Head.NAME, headFile.size())) {
            throw NeededFiles.changed(Head.NAME);
        }
        if (!lock.keep()) {
            throw new IOException("another world or program has opened it. This writer has stopped");
        }
    }

    /** This also finds a head that was replaced by a file of the same size, but makes garbage. */
    private void checkHeadByName() throws IOException {
        try (Disk.File file = disk.read(Head.NAME)) {
            if (!head.isIn(file)) {
                throw NeededFiles.changed(Head.NAME);
            }
        }
    }

    private void writeSlot() throws IOException {
        headFailed = true;
        if (headFile == null) {
            headFile = disk.write(Head.NAME);
            head.secure(headFile);
        }
        head.write(headFile);
        headFailed = false;
    }

    /** Must come before deleting anything that the older slot relies on. */
    private void writeBothSlots() throws IOException {
        writeSlot();
        writeSlot();
        checkHeadByName();
    }

    @Override
    public void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes) {
        try {
            check();
            long size = writeCheckpoint(head.owner, stamp, whole);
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
                needed.startAt(stamp.sequence(), size);
                check();
                head.oldest = oldest;
                head.newest = stamp.sequence();
                writeBothSlots();
            }
            deletions.dropBefore(listing, oldest);
        } catch (IOException e) {
            throw failure("write a checkpoint of", e);
        }
    }

    /** Returns its size. */
    private long writeCheckpoint(long owner, Stamp stamp, RecordBuffer whole) throws IOException {
        String name = Listing.name(Listing.CHECKPOINT, stamp.sequence());
        try (Disk.File file = disk.write(name)) {
            long size = new Frame()
                    .stamped(owner, stamp.sequence(), stamp.revision(), stamp.tick())
                    .write(file, 0, whole);
            file.sync();
            return size;
        } catch (IOException e) {
            // No head names it, and on a full disk it has taken the last of the room.
            try {
                deletions.drop(name);
            } catch (IOException again) {
                e.addSuppressed(again);
            }
            throw e;
        }
    }

    private SaveException failure(String doing, IOException cause) {
        failed = true;
        return FileMedium.failure(doing, disk, cause);
    }

    /** Leaves the last record's number in both slots, so that either alone can tell that the log was cut short. */
    @Override
    public void close() {
        try {
            if (headFile != null && !failed) {
                check();
                checkHeadByName();
                if (head.slotsDiffer()) {
                    writeSlot();
                }
            }
        } catch (IOException e) {
            throw failure("close", e);
        } finally {
            FileCalls.closeQuietly(log);
            FileCalls.closeQuietly(headFile);
            log = null;
            headFile = null;
            lock.close();
        }
    }
}
