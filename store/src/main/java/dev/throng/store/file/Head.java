package dev.throng.store.file;

import dev.throng.world.SaveException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * What the store has promised: which checkpoints count, and the last record that was acknowledged. Without it, damage
 * to that record could not be told from a torn tail. Its two slots are written in turn, so one always survives.
 */
final class Head {
    /** The version of the format that this release writes. It reads every earlier one. */
    static final int FORMAT = 1;

    static final String NAME = "head";

    /** The slots lie in different sectors, even where those are large. */
    static final int STRIDE = 4096;

    private static final int SLOT = 64;

    /** The offset of the three sequences in a slot. */
    private static final int OLDEST = 32;

    /** A file's name has room for 16 digits. This leaves most of them unused. */
    private static final long SEQUENCES = 1_000_000_000_000_000L;

    /** "Throng\r\n". Every format starts a slot with this and its version, and ends its 64 bytes with their checksum. */
    private static final long MAGIC = 0x0A0D676E6F726854L;

    /** The random number that every frame of this world carries. */
    long owner;

    /** The sequences of the oldest and the newest checkpoint, or 0 if nothing has been saved. */
    long oldest;

    long newest;
    long acknowledged;

    /** How many of the slots could be read. */
    int soundSlots;

    private final ByteBuffer slot = ByteBuffer.allocate(SLOT).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C checksum = new CRC32C();
    private long writes;

    static void checkFormat(int format) {
        if (Integer.compareUnsigned(format, FORMAT) > 0) {
            throw new SaveException("This save is in format " + Integer.toUnsignedString(format)
                    + ", and this version of Throng reads up to format " + FORMAT + ". Use a newer Throng.");
        }
    }

    static Head read(Disk disk) throws IOException {
        Head head = new Head();
        try (Disk.File file = disk.read(NAME)) {
            for (int offset = 0; file != null && offset <= STRIDE && offset + SLOT <= file.size(); offset += STRIDE) {
                file.read(offset, head.slot.array(), 0, SLOT);
                head.take();
            }
        }
        return head;
    }

    private void take() {
        if (slot.clear().getLong() == MAGIC && slot.getInt(SLOT - Integer.BYTES) == slotChecksum()) {
            checkFormat(slot.getInt());
            long count = slot.position(2 * Long.BYTES).getLong();
            if (makesSense(count) && (soundSlots++ == 0 || count > writes)) {
                writes = count;
                owner = slot.getLong();
                oldest = slot.getLong();
                newest = slot.getLong();
                acknowledged = slot.getLong();
            }
        }
    }

    /** Opening deletes what the head does not count, so a slot that contradicts itself must not be believed. */
    private boolean makesSense(long count) {
        long first = slot.getLong(OLDEST);
        long last = slot.getLong(OLDEST + Long.BYTES);
        long end = slot.getLong(OLDEST + 2 * Long.BYTES);
        return count >= 0
                && count < SEQUENCES
                && first >= 0
                && first <= last
                && (first > 0) == (last > 0)
                && last <= end
                && end < SEQUENCES;
    }

    private int slotChecksum() {
        checksum.reset();
        checksum.update(slot.array(), 0, SLOT - Integer.BYTES);
        return (int) checksum.getValue();
    }

    /** Writes and syncs the slot that was not written last. */
    void write(Disk.File file) throws IOException {
        slot.clear().putLong(MAGIC).putInt(FORMAT).putInt(0).putLong(++writes);
        slot.putLong(owner)
                .putLong(oldest)
                .putLong(newest)
                .putLong(acknowledged)
                .putInt(0)
                .putInt(slotChecksum());
        file.write((writes & 1) * STRIDE, slot.array(), 0, SLOT);
        file.sync();
    }

    /** Must come before deleting anything that the older slot relies on. */
    void writeBoth(Disk.File file) throws IOException {
        write(file);
        write(file);
    }
}
