package dev.throng.world.query;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.Field;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.column.KeySort;
import dev.throng.world.column.Mix;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Families;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;

/**
 * Puts a query's matches in its order. Ties go by entity index, so the result follows from the world's state alone; the
 * last result is only a starting point that makes the sort cheap. A random order shuffles the order of rows, which is state too.
 */
public final class Ordering {
    private final EntityDirectory directory;
    private final Families families;
    private final Terms terms;
    private final KeySort sort = new KeySort();
    private final LongList matches = new LongList();
    private final IntList lastOrder = new IntList();
    private final Bits unsorted = new Bits();
    private final OrderedRows ordered;
    private final Clock clock;
    private final long salt;

    /** The owner is a system's name, or "". With the components' names it keeps random orders apart. */
    public Ordering(Queries queries, Terms terms, String owner) {
        directory = queries.directory();
        families = queries.mutators().families;
        clock = queries.clock();
        this.terms = terms;
        ordered = new OrderedRows(directory.tables);
        salt = Mix.of(
                Mix.of(owner),
                terms.required().stream().mapToLong(type -> Mix.of(type.name())).sum());
    }

    /** Returns the last result of {@link #arrange}. */
    public OrderedRows rows() {
        return ordered;
    }

    /** Returns the rows of a plan in order. They are valid until the next call. */
    public OrderedRows arrange(RowPlan plan) {
        if (terms.order() == Terms.Order.RANDOM) {
            ordered.shuffle(plan, seed());
        } else {
            sort(plan);
        }
        return ordered;
    }

    private long seed() {
        return Mix.of(Mix.of(clock.seed, salt), clock.tick);
    }

    private void sort(RowPlan plan) {
        plan.entities(matches);
        for (int i = 0; i < matches.size(); i++) {
            unsorted.set(Handles.index(matches.get(i)));
        }
        sort.clear();
        for (int i = 0; i < lastOrder.size(); i++) {
            offer(lastOrder.get(i));
        }
        for (int i = 0; i < matches.size(); i++) {
            offer(Handles.index(matches.get(i)));
        }
        sort.sort();
        ordered.clearFor(plan);
        lastOrder.clear();
        for (int i = 0; i < sort.size(); i++) {
            lastOrder.add(sort.id(i));
            ordered.add(directory.handles.payloadAt(sort.id(i)));
        }
    }

    private void offer(int id) {
        if (unsorted.remove(id)) {
            long place = directory.handles.payloadAt(id);
            sort.add(key(directory.tables.at(place), Place.row(place)), id);
        }
    }

    private long key(Table table, int row) {
        Field<?> field = terms.key();
        if (terms.order() == Terms.Order.RANDOM) {
            return Mix.of(seed(), table.entity(row));
        } else if (field == null) {
            return families.depth(table.entity(row));
        }
        TypeStore store = directory.stores.of(field.owner());
        long key = ColumnArrays.sortKey(
                store.values.at(store.blockOf(table)).columns[field.column()], store.rowOf(table, row));
        return terms.order() == Terms.Order.DESCENDING ? ~key : key;
    }

    /** Moves the matches of the entered table to its first rows, in order. */
    void sortRows(Matcher matcher, Table table) {
        sort.clear();
        for (int word = 0; word < table.words(); word++) {
            for (long left = matcher.word(table, word); left != 0; left &= left - 1) {
                int row = (word << 6) + Long.numberOfTrailingZeros(left);
                sort.add(key(table, row), table.ids()[row]);
            }
        }
        sort.sort();
        directory.tables.sorted.in(table).setRange(0, sort.size());
        for (int row = 0; row < sort.size(); row++) {
            if (table.ids()[row] != sort.id(row)) {
                table.swap(row, Place.row(directory.handles.payloadAt(sort.id(row))));
            }
        }
    }
}
