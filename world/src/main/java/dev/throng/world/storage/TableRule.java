package dev.throng.world.storage;

import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import dev.throng.world.table.Route;
import dev.throng.world.table.Shape;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import org.jspecify.annotations.Nullable;

/** An entity's row is its row in its table, so gaining or losing the component moves it to another table. */
public final class TableRule implements RowRule {
    private final ComponentColumns component;
    private final TableSet tables;

    // The routes by which an entity last gained and lost the component.
    private @Nullable Route lastGain;
    private @Nullable Route lastLoss;

    TableRule(ComponentColumns component, TableSet tables) {
        this.component = component;
        this.tables = tables;
    }

    @Override
    public boolean isAligned() {
        return true;
    }

    @Override
    public int blockOf(Table table) {
        return table.id;
    }

    @Override
    public int rowOf(Table table, int row) {
        return component.values.has(table.id) ? row : -1;
    }

    @Override
    public int extent(int block) {
        return tables.at(Place.first(block)).size();
    }

    @Override
    public int holder(int block, int row) {
        return tables.at(Place.first(block)).ids()[row];
    }

    @Override
    public int count() {
        int count = 0;
        for (int block = component.values.next(0); block >= 0; block = component.values.next(block + 1)) {
            count += extent(block);
        }
        return count;
    }

    @Override
    public Shape toggled(Shape shape) {
        return tables.toggled(shape, component);
    }

    @Override
    public int claim(Table table, int row) {
        return row;
    }

    @Override
    public long add(long entity, long place) {
        if (component.values.has(Place.table(place))) {
            return -1;
        } else if (lastGain == null || !lastGain.admits(place)) {
            lastGain = tables.at(place).route(component);
        }
        return addByLastRoute(place);
    }

    /** As {@link #add}, if the entity can go the way that the last one went; and otherwise returns -1. */
    public long addByLastRoute(long place) {
        Route route = lastGain;
        return route == null || !route.admits(place) ? -1 : Layer.cell(route.targetId(), route.take(Place.row(place)));
    }

    @Override
    public boolean remove(long entity, long place) {
        if (!component.values.has(Place.table(place))) {
            return false;
        } else if (lastLoss == null || !lastLoss.admits(place)) {
            lastLoss = tables.at(place).route(component);
        }
        return removeByLastRoute(place);
    }

    /** As {@link #remove}, if the entity can go the way that the last one went; and otherwise returns false. */
    public boolean removeByLastRoute(long place) {
        Route route = lastLoss;
        if (route == null || !route.admits(place)) {
            return false;
        }
        route.take(Place.row(place));
        return true;
    }
}
