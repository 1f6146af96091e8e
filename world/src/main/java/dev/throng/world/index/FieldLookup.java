package dev.throng.world.index;

import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.ValueIndex;
import dev.throng.world.column.Cells;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.Indexes;
import dev.throng.world.misuse.AccessGuard;
import org.jspecify.annotations.Nullable;

/** A value index as one caller sees it. A system's was brought up to date before the system started. */
public final class FieldLookup implements ValueIndex {
    private final HandleTable handles;
    private final Indexes indexes;
    private final FieldIndex index;
    private final SortedEntries entries;
    private final AccessGuard guard;

    public FieldLookup(HandleTable handles, Indexes indexes, FieldIndex index, AccessGuard guard) {
        this.handles = handles;
        this.indexes = indexes;
        this.index = index;
        this.guard = guard;
        entries = index.entries;
    }

    @Override
    public long first(long value) {
        begin(Cells.isIntegral(index.field.kind()), "a long");
        return first(value, "");
    }

    @Override
    public long first(double value) {
        begin(Cells.isFloating(index.field.kind()), "a double");
        return first(ColumnArrays.sortKey(value), "");
    }

    @Override
    public long first(String value) {
        begin(index.field.kind() == FieldKind.STRING, "a string");
        return first(0, present(value));
    }

    private long first(long key, String text) {
        long at = entries.seek(key, text, -1);
        return at >= 0 && entries.compareValue(at, key, text) == 0 ? entity(at) : Entity.NONE;
    }

    @Override
    public LongList range(long least, long most, LongList into) {
        begin(Cells.isIntegral(index.field.kind()), "a long");
        return collect(entries.seek(least, "", -1), most, "", into);
    }

    @Override
    public LongList range(double least, double most, LongList into) {
        begin(Cells.isFloating(index.field.kind()), "a double");
        return collect(entries.seek(ColumnArrays.sortKey(least), "", -1), ColumnArrays.sortKey(most), "", into);
    }

    @Override
    public LongList range(String least, String most, LongList into) {
        begin(index.field.kind() == FieldKind.STRING, "a string");
        return collect(entries.seek(0, present(least), -1), 0, present(most), into);
    }

    private String present(@Nullable String text) {
        if (text == null) {
            throw new IllegalArgumentException(index.field + " cannot be looked up by null. An unset text is \"\".");
        }
        return text;
    }

    private LongList collect(long from, long lastKey, String lastText, LongList into) {
        return collect(from, lastKey, lastText, Integer.MAX_VALUE, into);
    }

    private LongList collect(long from, long lastKey, String lastText, int limit, LongList into) {
        into.clear();
        for (long at = from;
                at >= 0 && into.size() < limit && entries.compareValue(at, lastKey, lastText) <= 0;
                at = entries.next(at)) {
            into.add(entity(at));
        }
        return into;
    }

    @Override
    public LongList ascending(int limit, LongList into) {
        return scan(true, limit, into);
    }

    @Override
    public LongList descending(int limit, LongList into) {
        return scan(false, limit, into);
    }

    /** Answers a question whose values are of the field's kind. */
    public LongList answer(IndexScan scan) {
        SortKey least = scan.least();
        SortKey most = scan.most();
        LongList found = new LongList();
        if (least == null || most == null) {
            return scan(!scan.descending(), scan.limit(), found);
        }
        indexes.read(index, guard);
        collect(entries.seek(least.number(), least.text(), -1), most.number(), most.text(), scan.limit(), found);
        return found;
    }

    public static int checkLimit(Field<?> field, int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("A scan of " + field + " cannot have the limit " + limit + ".");
        }
        return limit;
    }

    public static IllegalArgumentException wrongKind(Field<?> field, String used) {
        return new IllegalArgumentException(
                field + " is " + field.kind() + ", and cannot be looked up by " + used + ".");
    }

    private LongList scan(boolean up, int limit, LongList into) {
        checkLimit(index.field, limit);
        indexes.read(index, guard);
        into.clear();
        long at = up ? entries.first() : entries.last();
        for (; at >= 0 && into.size() < limit; at = up ? entries.next(at) : entries.previous(at)) {
            into.add(entity(at));
        }
        return into;
    }

    private void begin(boolean rightKind, String used) {
        if (!rightKind) {
            throw wrongKind(index.field, used);
        }
        indexes.read(index, guard);
    }

    private long entity(long position) {
        return handles.handleAt(entries.id(position));
    }
}
