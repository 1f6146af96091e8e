package dev.throng.world.edit;

import dev.throng.collections.Bits;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Membership;
import dev.throng.world.index.FieldIndex;
import dev.throng.world.index.FieldLookup;
import dev.throng.world.index.Scan;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.version.Key;
import org.jspecify.annotations.Nullable;

/** The world as it is, on its own thread. */
final class LiveSource implements Source {
    private final Core core;

    LiveSource(Core core) {
        this.core = core;
    }

    @Override
    public boolean isAtHand(ComponentType<?> type) {
        return true;
    }

    @Override
    public @Nullable Block read(Key key) {
        long cell = cell(key);
        if (cell < 0) {
            return null;
        }
        Block value = new Block(key.type().fields(), 1);
        block(key, cell).copy((int) cell, value, 0);
        return value;
    }

    /** Says whether a component is as it was seen, or still absent. */
    boolean holds(Key key, @Nullable Block seen) {
        long cell = cell(key);
        return seen == null ? cell < 0 : cell >= 0 && seen.same(0, block(key, cell), (int) cell);
    }

    /** Returns a cell as {@link Membership} has them, or -1. */
    long cell(Key key) {
        Store store = core.stores.of(key.type());
        if (store.type.role() == ComponentType.Role.SINGLETON) {
            return 0;
        } else if (!core.has(key.entity(), store)) {
            return -1;
        }
        long place = core.placeOf(key.entity());
        Table table = core.tables.at(place);
        return Membership.cell(store.blockOf(table), store.rowOf(table, Place.row(place)));
    }

    Block block(Key key, long cell) {
        return Membership.block(core.stores.of(key.type()).values, cell);
    }

    @Override
    public LongList holders(ComponentType<?> type) {
        Store store = core.stores.of(type);
        Bits indexes = new Bits();
        for (Table table : core.tables.ordered()) {
            for (int row = 0; store.canBeIn(table) && row < table.size(); row++) {
                indexes.set(table.ids()[row], store.rowOf(table, row) >= 0);
            }
        }
        LongList holders = new LongList();
        for (int index = indexes.nextSet(0); index >= 0; index = indexes.nextSet(index + 1)) {
            holders.add(core.handles.handleAt(index));
        }
        return holders;
    }

    @Override
    public LongList scan(Scan scan) {
        return new FieldLookup(core, FieldIndex.of(core, scan.field()), core.gate).answer(scan);
    }

    @Override
    public long[] ask(Fact fact) {
        return fact.in(core);
    }

    @Override
    public long knownParent(long entity) {
        return core.isAlive(entity) ? core.families.parent(entity) : Entity.NONE;
    }

    @Override
    public boolean isKnownAsParent(long entity) {
        return core.isAlive(entity) && core.families.firstChild(entity) != Entity.NONE;
    }

    @Override
    public void toChange(long entity) {
        core.placeOf(entity);
    }
}
