package dev.throng.world.transaction;

import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.component.Index;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;

/** Keeps the next version of one type current. As an index, it hears of every way in which a value can come, change or go. */
final class VersionIndex extends Index {
    final TypeStore store;
    private VersionedValues version;
    private boolean published;

    VersionIndex(TableSet tables, TypeStore store) {
        super("versions of " + store, tables);
        this.store = store;
        version = new VersionedValues(store.type);
        if (!isSingleton()) {
            dependOn(store, true);
        }
    }

    private boolean isSingleton() {
        return store.type.role() == ComponentType.Role.SINGLETON;
    }

    private VersionedValues toChange() {
        version = published ? version.next() : version;
        published = false;
        return version;
    }

    private boolean isCurrent(long entity, Block block, int row) {
        Block known = version.get(entity);
        return known != null && known.same(0, block, row);
    }

    private void put(long entity, Block block, int row) {
        if (!isCurrent(entity, block, row)) {
            Block value = new Block(store.type.fields(), 1);
            block.copy(row, value, 0);
            toChange().put(entity, value);
        }
    }

    /** Says whether there is a version to publish, or would be after an update. */
    boolean hasNews() {
        if (isSingleton()) {
            put(Entity.NONE, store.values.at(0), 0);
        }
        return !published || isStale();
    }

    VersionedValues publish() {
        if (isSingleton()) {
            put(Entity.NONE, store.values.at(0), 0);
        }
        published = true;
        return version;
    }

    @Override
    protected void refresh(Mask rows) {
        Table table = rows.table;
        for (int row = rows.nextRow(0); row >= 0 && !isSingleton(); row = rows.nextRow(row + 1)) {
            int at = store.rowOf(table, row);
            if (at >= 0) {
                put(table.entity(row), store.values.at(store.blockOf(table)), at);
            } else {
                forget(table.ids()[row], table);
            }
        }
    }

    @Override
    protected void settle(boolean scheduled) {}

    @Override
    public void forget(int entityIndex, Table table) {
        if (!isSingleton() && version.holdsIndex(entityIndex)) {
            toChange().replace(entityIndex, null);
        }
    }

    @Override
    public void clear() {
        version = new VersionedValues(store.type);
        published = false;
    }

    @Override
    public void trim() {}

    /** An estimate, since a version is made of small objects. */
    @Override
    public long bytes() {
        long indexes = store.type.fields().stream().filter(Field::isIndexed).count();
        return store.count() * (80 + 28L * store.type.fields().size() + 64 * indexes);
    }

    @Override
    public boolean isConsistent() {
        return isSingleton() || version.holders().size() == store.count();
    }

    @Override
    protected boolean isUnsettled() {
        return false;
    }
}
