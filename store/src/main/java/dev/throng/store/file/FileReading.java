package dev.throng.store.file;

import dev.throng.store.DamageException;
import dev.throng.store.medium.ExpiredException;
import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads checkpoints and the log. A log file is named for its first record, and one starts after each checkpoint. A
 * record that cannot be read is damage if the head has acknowledged it, and otherwise the torn tail.
 */
final class FileReading implements Medium.Reader {
    final Head head;
    final Listing listing;

    /** The logs that were read to their end before the present one. */
    final List<Long> finishedLogs = new ArrayList<>();

    // Where the next record would be: its sequence, the name of its log file, and its offset there.
    long sequence;
    long log;
    long offset;

    /** The offset in that file up to which the head has acknowledged it. */
    long acknowledgedOffset;

    private final Disk disk;
    private final boolean salvaging;

    /** Whether the head says which files count. Only a salvage reads without one. */
    private final boolean hasHead;

    private final Frame frame = new Frame();
    private final Set<String> remarks = new LinkedHashSet<>();
    private Disk.@Nullable File file;
    private long owner;
    private String lastName = Head.NAME;
    private long lastOffset;

    FileReading(Disk disk, boolean salvaging) {
        this.disk = disk;
        this.salvaging = salvaging;
        try {
            Head first = Head.read(disk, salvaging);
            listing = new Listing(disk);
            // A writer may have begun between the two.
            head = first.newest == 0 ? Head.read(disk, salvaging) : first;
        } catch (IOException e) {
            throw FileMedium.failure("read", disk, e);
        }
        // A log starts only once the head names a checkpoint.
        boolean outdated = head.newest == 0 && listing.logs.higherKey(head.acknowledged + 1) != null;
        hasHead = head.soundSlots > 0 && !outdated;
        if (salvaging) {
            return;
        } else if (head.soundSlots == 0 && !(listing.isEmpty() && head.isFirstSlotBlank())) {
            throw damage("it is missing, or neither of its slots matches its checksum", null);
        } else if (outdated) {
            throw headIsOlder(listing.logs.lastKey());
        } else if (head.soundSlots == 1) {
            remarks.add(disk.describe(Head.NAME) + " has one slot that is torn or damaged. The other is used.");
        }
    }

    /**
     * A crash leaves one record beyond the head, and a lost slot one more. If there are more, in a log that the head has
     * not reached, that log may be left over from another run of this save.
     */
    void checkHeadIsOfThisLog() {
        if (log > head.acknowledged && sequence - 1 - head.acknowledged > (head.soundSlots == 2 ? 1 : 2)) {
            throw headIsOlder(log);
        }
    }

    private DamageException headIsOlder(long laterLog) {
        return new DamageException(
                disk.describe(Head.NAME),
                0,
                "it is older than " + Listing.name(Listing.LOG, laterLog) + ", as when files are copied from a running "
                        + "world, or over a later save and not into an empty directory",
                null);
    }

    @Override
    public long[] checkpoints() {
        Set<Long> found = new TreeSet<>(listing.checkpoints.keySet());
        if (hasHead) {
            // A copy of a running save may have only checkpoints that its head has dropped.
            found.removeIf(each -> (each < head.oldest && !salvaging) || each > head.newest);
        }
        if (head.newest > 0) {
            found.add(head.oldest);
            found.add(head.newest);
        }
        return found.stream().mapToLong(Long::longValue).toArray();
    }

    @Override
    public long lastSequence() {
        return head.acknowledged;
    }

    @Override
    public Stamp seek(long checkpoint, @Nullable RecordBuffer into) {
        close();
        lastName = Listing.name(Listing.CHECKPOINT, checkpoint);
        lastOffset = 0;
        sequence = checkpoint;
        finishedLogs.clear();
        try (Disk.File whole = disk.read(lastName)) {
            long end = frame.read(present(whole), 0, into);
            owner = hasHead ? head.owner : frame.owner;
            Stamp stamp = accept();
            if (end != present(whole).size() && !salvaging) {
                lastOffset = end;
                throw new Frame.Broken("bytes follow the checkpoint");
            }
            openLog(disk.read(Listing.name(Listing.LOG, sequence)));
            return stamp;
        } catch (Frame.Broken e) {
            throw lost(e);
        } catch (IOException e) {
            throw FileMedium.failure("read", disk, e);
        }
    }

    private static Disk.File present(Disk.@Nullable File file) throws Frame.Broken {
        if (file == null) {
            throw new Frame.Broken("the file is missing");
        }
        return file;
    }

    private Stamp accept() throws Frame.Broken {
        if (frame.owner != owner || frame.kind != Frame.RECORD) {
            throw new Frame.Broken("the record belongs to another save");
        } else if (frame.sequence != sequence) {
            throw new Frame.Broken("record " + frame.sequence + " is where record " + sequence + " should be");
        }
        return new Stamp(sequence++, frame.revision, frame.tick);
    }

    private void openLog(Disk.@Nullable File next) {
        close();
        file = next;
        log = sequence;
        offset = 0;
        acknowledgedOffset = 0;
    }

    @Override
    public @Nullable Stamp next(@Nullable RecordBuffer into) {
        try {
            if (log != sequence && listing.logs.containsKey(sequence) && !goesOn()) {
                finishedLogs.add(log);
                openLog(disk.read(Listing.name(Listing.LOG, sequence)));
            }
            // A record beyond the head counts only if it is whole, so it cannot be passed over unread.
            return read(into == null && sequence > head.acknowledged ? RecordBuffer.create() : into);
        } catch (IOException e) {
            throw FileMedium.failure("read", disk, e);
        }
    }

    /** Says whether the present log has the next record. A file that is named for that is then a stray. */
    private boolean goesOn() throws IOException {
        try {
            frame.read(present(file), offset, null);
            return frame.owner == owner && frame.sequence == sequence;
        } catch (Frame.Broken e) {
            return false;
        }
    }

    private @Nullable Stamp read(@Nullable RecordBuffer into) throws IOException {
        try {
            long end = frame.read(present(file), offset, into);
            Stamp stamp = accept();
            pointAtLog();
            offset = end;
            acknowledgedOffset = stamp.sequence() <= head.acknowledged ? end : acknowledgedOffset;
            return stamp;
        } catch (Frame.Broken e) {
            pointAtLog();
            if (sequence <= head.acknowledged && !salvaging) {
                throw lost(e);
            } else if (file != null && file.size() > offset) {
                if (!salvaging && mayBeInLostSlot()) {
                    throw damage(
                            e.getMessage() + ", and the slot of head that may have acknowledged it is damaged too", e);
                }
                remarks.add(disk.describe(lastName) + " has a torn tail from offset " + offset
                        + ", which its head does " + "not acknowledge. It is dropped when the world is next opened.");
            }
            return null;
        }
    }

    /**
     * A slot is written only while the log is whole, so no crash tears both, unless the save was being replaced. The head
     * is read again because a slot also looks torn while a writer is at it.
     */
    private boolean mayBeInLostSlot() throws IOException {
        if (head.soundSlots != 1
                || sequence != head.acknowledged + 1
                || listing.checkpoints.higherKey(head.acknowledged) != null) {
            return false;
        }
        try (Disk.File now = disk.read(Head.NAME)) {
            return head.isIn(now);
        }
    }

    private void pointAtLog() {
        lastName = offset == 0 || !lastName.startsWith(Listing.LOG) ? Listing.name(Listing.LOG, log) : lastName;
        lastOffset = offset;
    }

    /** A writer may have dropped the file while it was being read. */
    private SaveException lost(Frame.Broken problem) {
        try {
            Head now = Head.read(disk, salvaging);
            boolean isLog = lastName.startsWith(Listing.LOG);
            if (now.soundSlots > 0
                    && (now.owner != head.owner
                            || (now.oldest > head.oldest && now.oldest > (isLog ? log - 1 : sequence)))) {
                return new ExpiredException(disk.describe(""));
            }
        } catch (IOException e) {
            return FileMedium.failure("read", disk, e);
        }
        return damage(String.valueOf(problem.getMessage()), problem);
    }

    @Override
    public DamageException damage(SaveException cause) {
        return damage("its checksum is right, but not its content (" + cause.getMessage() + ")", cause);
    }

    private DamageException damage(String problem, @Nullable Throwable cause) {
        return new DamageException(disk.describe(lastName), lastOffset, problem, cause);
    }

    @Override
    public long bytes() {
        return listing.bytesFrom(head.oldest);
    }

    @Override
    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    @Override
    public void close() {
        FileCalls.closeQuietly(file);
        file = null;
    }
}
