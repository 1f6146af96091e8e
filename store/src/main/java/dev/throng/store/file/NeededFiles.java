package dev.throng.store.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The newest checkpoint and the logs after it, with their sizes. A write to a file that was deleted or replaced still
 * succeeds, so a writer looks for these by name before it calls anything durable.
 */
final class NeededFiles {
    private static final class Entry {
        final String name;
        long size;

        Entry(String name, long size) {
            this.name = name;
            this.size = size;
        }
    }

    private final Disk disk;

    /** The last is the log that is being written, if one is. */
    private final List<Entry> entries = new ArrayList<>();

    NeededFiles(Disk disk) {
        this.disk = disk;
    }

    /** Puts a checkpoint in place of all that came before it. */
    void startAt(long checkpoint, long size) {
        String lastOldLog = Listing.name(Listing.LOG, checkpoint);
        // "checkpoint-" sorts before "log-", and the numbers are of one width.
        entries.removeIf(entry -> entry.name.compareTo(lastOldLog) <= 0);
        entries.add(0, new Entry(Listing.name(Listing.CHECKPOINT, checkpoint), size));
    }

    void addLog(long sequence, long size) {
        entries.add(new Entry(Listing.name(Listing.LOG, sequence), size));
    }

    /** Sets the size of the last log, or with 0 stops looking at it while it is being written. */
    void resizeLog(long size) {
        entries.get(entries.size() - 1).size = size;
    }

    void check() throws IOException {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.size > 0 && !disk.has(entry.name, entry.size)) {
                throw changed(entry.name);
            }
        }
    }

    static IOException changed(String name) {
        return new IOException(
                "its file " + name + " was deleted, moved or changed by something else while the save was "
                        + "open, so the directory may lack what was saved. This writer has stopped. Close the world, and open "
                        + "the save where it is now, or a backup");
    }
}
