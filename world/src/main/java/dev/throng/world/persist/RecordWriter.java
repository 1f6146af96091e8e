package dev.throng.world.persist;

import dev.throng.collections.IntIntMap;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.schema.Layouts;
import dev.throng.world.time.Clock;
import dev.throng.world.worker.Workers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the parts that every source of records has in common. It makes no garbage once it has met each type. */
public final class RecordWriter {
    /** Never written to: it stands in between records, so that no caller's buffer is kept alive. */
    private static final RecordOutput NOWHERE = new RecordOutput();

    public RecordOutput out = NOWHERE;

    /** For the caller's use. */
    public final RowRuns runs = new RowRuns();

    private final IntIntMap mentioned = new IntIntMap();
    private final @Nullable BulkCopies copies;
    private int sections;

    /** @param workers if given, they share the large copies, and columns must stay as they are until the record's end */
    public RecordWriter(@Nullable Workers workers) {
        copies = workers == null || workers.count() == 1 ? null : new BulkCopies(workers);
    }

    public void begin(RecordBuffer record, int kind, long revision, Clock clock) {
        record.clear();
        out = (RecordOutput) record;
        out.later = copies;
        if (copies != null) {
            copies.clear();
        }
        mentioned.clear();
        sections = 0;
        out.number(kind);
        out.number(revision);
        out.number(clock.tick);
        out.number(Double.doubleToLongBits(clock.seconds));
        out.number(Integer.toUnsignedLong(Float.floatToIntBits(clock.step)));
        out.number(clock.seed);
        out.number(clock.timersStarted);
    }

    /** Must follow {@link #begin}. */
    public void limits(int nextRealm, int slots, int capacity) {
        out.number(nextRealm);
        out.number(slots);
        out.number(capacity);
    }

    public void section(int kind) {
        sections++;
        out.number(kind);
    }

    /** Names a type: in full the first time in a record, and by a number after that. */
    public void mention(ComponentType<?> type) {
        int number = mentioned.get(type.id(), 0);
        out.number(number);
        if (number == 0) {
            mentioned.put(type.id(), mentioned.size() + 1);
            out.text(type.name());
        }
    }

    public void declare(ComponentType<?> type, Storage storage) {
        section(Format.TYPE);
        TypeCodec.write(out, type, storage);
    }

    public void markNames(List<String> names) {
        section(Format.MARK_NAMES);
        out.number(names.size());
        names.forEach(out::text);
    }

    /** Writes a list whose first numbers are as they were. */
    public void numbers(String name, LongList list, int kept) {
        section(Format.NUMBERS);
        out.text(name);
        out.number(kept);
        out.number(list.size() - (long) kept);
        for (int i = kept; i < list.size(); i++) {
            out.number(list.get(i));
        }
    }

    /** Writes entity indexes, each as its distance from the one before, with the sign in the lowest bit. */
    public void keys(IntList keys) {
        out.number(keys.size());
        for (int i = 0; i < keys.size(); i++) {
            long step = keys.get(i) - (i == 0 ? 0L : keys.get(i - 1));
            out.number((step << 1) ^ (step >> 63));
        }
    }

    /** Writes one cluster of a section of marks. Clusters rise, and {@link #endMarks} follows the last. */
    public void marks(int word, int previousWord, long bits) {
        out.number((long) word - previousWord);
        out.number(bits);
    }

    public void endMarks() {
        out.number(0);
    }

    public void singleton(ComponentType<?> type, int column, Block value) {
        section(Format.SINGLETON);
        mention(type);
        out.number(column);
        ColumnCodec.write(
                out,
                type.fields().get(column),
                value.columns[column],
                runs.clear().add(0, 1));
    }

    /** Writes an inbox that has lost its first rows, and gained those from a row on. */
    public void inbox(ComponentType<?> type, UnreadQueue inbox, int dropped, int firstNew) {
        section(Format.INBOX);
        mention(type);
        out.number(dropped);
        out.number(inbox.size() - (long) firstNew);
        for (int row = firstNew; row < inbox.size(); row++) {
            out.number(inbox.entities.get(row));
        }
        ColumnCodec.write(
                out, Layouts.savedFields(type), inbox.block, runs.clear().add(firstNew, inbox.size()));
        int entries = 0;
        for (int i = 0; i < inbox.readers.size(); i++) {
            entries += 1 + inbox.readers.get(i).skipped.count();
        }
        out.number(entries);
        for (int i = 0; i < inbox.readers.size(); i++) {
            UnreadQueue.Reader reader = inbox.readers.get(i);
            for (int row = reader.cursor, from = 0; row >= 0; row = reader.skipped.nextSet(from), from = row + 1) {
                out.text(reader.name);
                out.number(row);
            }
        }
    }

    /** Says whether the record has any section. */
    public boolean end() {
        out.number(Format.END);
        if (copies != null) {
            copies.finish();
        }
        out.later = null;
        out = NOWHERE;
        return sections > 0;
    }
}
