package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.OnDeath;
import dev.throng.world.ValueIndex;
import dev.throng.world.column.Cells;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.index.FieldLookup;
import dev.throng.world.index.IndexScan;
import dev.throng.world.index.SortKey;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A value index with a draft's own changes merged in. */
final class DraftIndex implements ValueIndex {
    private record Entry(SortKey key, long entity) {}

    /** By index, and then the provisional ones in the order of their spawning. */
    static final Comparator<Long> BY_INDEX = Comparator.<Long, Boolean>comparing(entity -> entity < 0)
            .thenComparingLong(entity -> entity < 0 ? entity : Handles.index(entity));

    private static final Comparator<Entry> BY_VALUE =
            Comparator.comparing(Entry::key).thenComparing(Entry::entity, BY_INDEX);

    private final EditDraft draft;
    private final Field<?> field;

    DraftIndex(EditDraft draft, Field<?> field) {
        if (!field.isIndexed()) {
            throw new IllegalArgumentException(field + " has no index. Annotate the field with @Indexed.");
        }
        this.draft = draft;
        this.field = field;
    }

    static LongList holders(EditDraft draft, ComponentType<?> type, LongList into) {
        LongList beneath = draft.source().holders(type);
        into.clear();
        LongStream.concat(untouched(draft, type, beneath), staged(draft, type))
                .boxed()
                .sorted(BY_INDEX)
                .forEach(into::add);
        return into;
    }

    private static LongStream untouched(EditDraft draft, ComponentType<?> type, LongList beneath) {
        return IntStream.range(0, beneath.size()).mapToLong(beneath::get).filter(entity -> {
            Change change = draft.staged(new Key(entity, type));
            return (change == null || !change.settlesValue()) && isLeft(draft, entity, type);
        });
    }

    private static LongStream staged(EditDraft draft, ComponentType<?> type) {
        return draft.staged(type)
                .filter(change -> change.row != null)
                .mapToLong(change -> change.key.entity())
                .filter(entity -> isLeft(draft, entity, type));
    }

    /** Says whether the draft's destroys leave an entity its component. */
    private static boolean isLeft(EditDraft draft, long entity, ComponentType<?> type) {
        return draft.mayCut(type) ? draft.has(entity, type) : !draft.destroys(entity, draft.source());
    }

    private LongList answer(IndexScan scan, LongList into) {
        ComponentType<?> type = field.owner();
        if (field.onDeath() == OnDeath.CLEAR && draft.mayCut(type)) {
            // The source has the links that will be cleared under their targets.
            Stream<Entry> all = entries(LongStream.of(holders(draft, type, into).toArray()));
            into.clear();
            all.filter(entry -> scan.covers(entry.key))
                    .sorted(scan.descending() ? BY_VALUE.reversed() : BY_VALUE)
                    .limit(scan.limit())
                    .forEach(entry -> into.add(entry.entity));
            return into;
        }
        long[] kept;
        // The draft may hide some of the source's answers, so ask for more until enough are left.
        for (int limit = scan.limit(); ; limit = (int) Math.min(Integer.MAX_VALUE, 2L * limit)) {
            LongList beneath = draft.source().scan(scan.upTo(limit));
            kept = untouched(draft, type, beneath).toArray();
            if (kept.length >= scan.limit() || beneath.size() < limit) {
                break;
            }
        }
        List<Entry> own = entries(staged(draft, type))
                .filter(entry -> scan.covers(entry.key))
                .toList();
        LongStream merged = own.isEmpty()
                ? LongStream.of(kept)
                : Stream.concat(entries(LongStream.of(kept)), own.stream())
                        .sorted(scan.descending() ? BY_VALUE.reversed() : BY_VALUE)
                        .mapToLong(Entry::entity);
        into.clear();
        merged.limit(scan.limit()).forEach(into::add);
        return into;
    }

    private Stream<Entry> entries(LongStream entities) {
        return entities.mapToObj(entity ->
                new Entry(SortKey.of(field, requireNonNull(draft.find(entity, field.owner()))), entity));
    }

    private SortKey key(boolean rightKind, String used, long number, String text) {
        if (!rightKind) {
            throw FieldLookup.wrongKind(field, used);
        }
        return new SortKey(number, text);
    }

    private SortKey key(long value) {
        return key(Cells.isIntegral(field.kind()), "a long", value, "");
    }

    private SortKey key(double value) {
        return key(Cells.isFloating(field.kind()), "a double", ColumnArrays.sortKey(value), "");
    }

    private SortKey key(String value) {
        return key(
                field.kind() == FieldKind.STRING,
                "a string",
                0,
                requireNonNull(value, "An unset text is \"\", not null."));
    }

    private long first(SortKey key) {
        LongList found = answer(new IndexScan(field, key, key, false, 1), new LongList());
        return found.isEmpty() ? Entity.NONE : found.get(0);
    }

    private LongList range(SortKey least, SortKey most, LongList into) {
        return answer(new IndexScan(field, least, most, false, Integer.MAX_VALUE), into);
    }

    @Override
    public long first(long value) {
        return first(key(value));
    }

    @Override
    public long first(double value) {
        return first(key(value));
    }

    @Override
    public long first(String value) {
        return first(key(value));
    }

    @Override
    public LongList range(long least, long most, LongList into) {
        return range(key(least), key(most), into);
    }

    @Override
    public LongList range(double least, double most, LongList into) {
        return range(key(least), key(most), into);
    }

    @Override
    public LongList range(String least, String most, LongList into) {
        return range(key(least), key(most), into);
    }

    @Override
    public LongList ascending(int limit, LongList into) {
        return answer(new IndexScan(field, null, null, false, FieldLookup.checkLimit(field, limit)), into);
    }

    @Override
    public LongList descending(int limit, LongList into) {
        return answer(new IndexScan(field, null, null, true, FieldLookup.checkLimit(field, limit)), into);
    }
}
