package dev.throng.world.schedule;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.change.Shadow;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.ArrayList;
import java.util.List;

/** The checked mode's search for writes that nobody declared, which only a kept raw column or cursor can make. */
public final class Audit {
    private final TypeStores stores;
    private final TableSet tables;
    private final List<Layer> copies = new ArrayList<>();

    public Audit(TypeStores stores, TableSet tables) {
        this.stores = stores;
        this.tables = tables;
    }

    /** Copies every value, before a system runs. */
    public void begin() {
        for (TypeStore store : stores.all()) {
            if (store.id == copies.size()) {
                copies.add(new Layer(store.type.fields()));
            }
            store.copyTo(copies.get(store.id));
        }
    }

    /** Checks that the system changed only what it may write. */
    public void end(String system, Bits writes) {
        for (int id = 0; id < copies.size(); id++) {
            TypeStore store = stores.all().get(id);
            if (writes.get(id)) {
                continue;
            }
            Layer copy = copies.get(id);
            if (store.type.role() == ComponentType.Role.SINGLETON
                    && !store.values.at(0).same(0, copy.at(0), 0)) {
                throw new IllegalStateException(system + " wrote " + store + " without declaring it.");
            }
            for (Table table : tables.ordered()) {
                for (int row = 0; row < table.size() && store.type.role() == ComponentType.Role.COMPONENT; row++) {
                    int at = store.rowOf(table, row);
                    int block = store.blockOf(table);
                    if (at >= 0 && !store.values.at(block).same(at, copy.at(block), at)) {
                        throw undeclared(store, table, row, "while " + system + " ran, which does not declare that");
                    }
                }
            }
        }
    }

    /** Checks that nothing has changed since the last sync without being marked. */
    public void checkUnmarked() {
        for (TypeStore store : stores.all()) {
            Shadow shadow = store.shadow;
            if (shadow == null) {
                continue;
            }
            shadow.touchExposed();
            for (Table table : tables.ordered()) {
                for (int word = 0; word < table.words(); word++) {
                    long marked = shadow.touched.word(table, word) | shadow.held.word(table, word);
                    long changed = shadow.differences(table, word, table.occupied(word) & ~marked);
                    if (changed != 0) {
                        int row = (word << 6) + Long.numberOfTrailingZeros(changed);
                        throw undeclared(store, table, row, "without write access");
                    }
                }
            }
        }
    }

    private static IllegalStateException undeclared(TypeStore store, Table table, int row, String when) {
        String taker = store.shadow == null ? "" : store.shadow.rawTaker;
        return new IllegalStateException("The " + store + " of entity " + Handles.toString(table.entity(row))
                + " changed " + when + ". "
                + (taker.isEmpty() ? "" : "Its raw column was last taken by " + taker + ". ")
                + "Do not keep a raw column, or write to one that was taken for reading.");
    }
}
