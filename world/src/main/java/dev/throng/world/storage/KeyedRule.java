package dev.throng.world.storage;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.table.Shape;
import dev.throng.world.table.Table;

/** An entity's row is that of its index among some {@link KeyedRows}, in the one block 0, whatever its table. */
record KeyedRule(KeyedRows rows, HandleTable handles) implements RowRule {
    @Override
    public boolean isAligned() {
        return false;
    }

    @Override
    public int blockOf(Table table) {
        return 0;
    }

    @Override
    public int rowOf(Table table, int row) {
        return rows.row(table.ids()[row]);
    }

    @Override
    public int extent(int block) {
        return rows.extent();
    }

    @Override
    public int holder(int block, int row) {
        return rows.row(rows.key(row)) == row ? rows.key(row) : -1;
    }

    @Override
    public int count() {
        return rows.count();
    }

    @Override
    public Shape toggled(Shape shape) {
        return shape;
    }

    @Override
    public int claim(Table table, int row) {
        return rows.addEntity(table.entity(row), handles);
    }

    @Override
    public long add(long entity, long place) {
        return rows.addEntity(entity, handles);
    }

    @Override
    public boolean remove(long entity, long place) {
        return rows.remove(Handles.index(entity));
    }
}
