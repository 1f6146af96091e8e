package dev.throng.world.transaction;

import dev.throng.collections.Bits;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.OnDeath;
import dev.throng.world.column.Block;
import dev.throng.world.command.ChangeApplier;
import dev.throng.world.component.Indexes;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Mutators;
import dev.throng.world.index.FieldIndex;
import dev.throng.world.index.FieldLookup;
import dev.throng.world.index.IndexScan;
import dev.throng.world.link.LinkIndex;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.table.Table;
import org.jspecify.annotations.Nullable;

/** The world as it is, on its own thread. */
public final class LiveSource implements EditSource {
    final EntityDirectory directory;
    final Mutators mutators;
    final ChangeApplier applier;
    final Indexes indexes;
    final AccessGuard guard;

    LiveSource(ChangeApplier applier, Indexes indexes, AccessGuard guard) {
        this.applier = applier;
        directory = applier.directory();
        mutators = applier.mutators();
        this.indexes = indexes;
        this.guard = guard;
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

    /** Returns the cell of a value, or -1. */
    long cell(Key key) {
        TypeStore store = directory.stores.of(key.type());
        boolean present = store.type.role() == ComponentType.Role.SINGLETON || directory.has(key.entity(), store);
        return present ? applier.cell(store, key.entity()) : -1;
    }

    Block block(Key key, long cell) {
        return directory.stores.of(key.type()).values.blockOf(cell);
    }

    @Override
    public LongList holders(ComponentType<?> type) {
        TypeStore store = directory.stores.of(type);
        Bits indexes = new Bits();
        for (Table table : directory.tables.ordered()) {
            for (int row = 0; store.canBeIn(table) && row < table.size(); row++) {
                indexes.set(table.ids()[row], store.rowOf(table, row) >= 0);
            }
        }
        LongList holders = new LongList();
        for (int index = indexes.nextSet(0); index >= 0; index = indexes.nextSet(index + 1)) {
            holders.add(directory.handles.handleAt(index));
        }
        return holders;
    }

    @Override
    public LongList scan(IndexScan scan) {
        return new FieldLookup(directory.handles, indexes, FieldIndex.of(directory, scan.field()), guard).answer(scan);
    }

    @Override
    public long[] ask(Fact fact) {
        return fact.in(this);
    }

    @Override
    public void holders(Field<?> link, long target, LongList into) {
        LinkIndex index = mutators.links.indexOf(link);
        index.catchUp();
        index.holders(target, into);
    }

    @Override
    public long[] knownDependencies(long entity) {
        LongList pairs = new LongList();
        LongList targets = new LongList();
        for (LinkIndex link : mutators.links.all()) {
            targets.clear();
            if (link.onDeath == OnDeath.DESTROY && directory.isAlive(entity)) {
                link.catchUp();
                link.addTargets(entity, targets);
            }
            for (int i = 0; i < targets.size(); i++) {
                pairs.add(StagedLinks.code(link.field));
                pairs.add(targets.get(i));
            }
        }
        return pairs.toArray();
    }

    @Override
    public long knownParent(long entity) {
        return directory.isAlive(entity) ? mutators.families.parent(entity) : Entity.NONE;
    }

    @Override
    public boolean isKnownAsParent(long entity) {
        return directory.isAlive(entity) && mutators.families.firstChild(entity) != Entity.NONE;
    }

    @Override
    public void toChange(long entity) {
        directory.placeOf(entity);
    }
}
