package dev.throng.world.persist;

import dev.throng.world.SaveException;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.save.RecordBuffer;
import java.util.List;

/** Reads what {@link RecordOutput} wrote. It trusts nothing: a count must be backed by bytes before anything is allocated. */
public final class RecordInput {
    private final List<Chunk> chunks;
    private final long size;
    private Chunk chunk;
    private int number;
    private int at;
    private long before;

    public RecordInput(RecordBuffer record) {
        chunks = ((RecordOutput) record).chunks;
        size = record.size();
        chunk = chunks.get(0);
    }

    public long remaining() {
        return size - before - at;
    }

    public SaveException bad(String problem) {
        return new SaveException("At byte " + (before + at) + " of the record, " + problem + ".");
    }

    public void require(long bytes) {
        if (bytes > remaining()) {
            throw bad(bytes + " more bytes are needed, but only " + remaining() + " are left");
        }
    }

    private int room() {
        if (at == chunk.bytes.length) {
            before += at;
            at = 0;
            chunk = chunks.get(++number);
        }
        return chunk.bytes.length - at;
    }

    public long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            long next = cell(1);
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw bad("a number is longer than 64 bits");
    }

    public int upTo(long most, String what) {
        long value = number();
        if (value < 0 || value > Math.min(most, Integer.MAX_VALUE)) {
            throw bad(what + " is " + Long.toUnsignedString(value) + ", but can be at most " + most);
        }
        return (int) value;
    }

    /** Reads how many things follow, each of which takes a byte at least. */
    public int count(String what) {
        return upTo(remaining(), "the number of " + what);
    }

    public String text() {
        char[] units = new char[count("characters")];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) upTo(Character.MAX_VALUE, "a character");
        }
        return units.length == 0 ? "" : new String(units);
    }

    public void align(int width) {
        while ((at & (width - 1)) != 0) {
            cell(1);
        }
    }

    public long cell(int width) {
        require(width);
        room();
        at += width;
        return chunk.getBits(at - width, width);
    }

    public void cells(Object column, int from, int to, int width) {
        require((long) (to - from) * width);
        int row = from;
        while (to - row >= RecordOutput.FEW) {
            int count = Math.min(to - row, room() / width);
            chunk.get(at, column, row, count);
            at += count * width;
            row += count;
        }
        for (; row < to; row++) {
            ColumnArrays.setBits(column, row, cell(width));
        }
    }
}
