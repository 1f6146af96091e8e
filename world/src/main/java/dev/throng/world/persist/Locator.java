package dev.throng.world.persist;

import dev.throng.collections.LongLongMap;
import dev.throng.world.save.SavedEntity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds entities in a state that does not change meanwhile: by a sweep at first, and by a map once that pays. */
final class Locator {
    private static final int SWEEPS = 8;

    private final State state;
    private final List<SavedTable> tables = new ArrayList<>();
    private final LongLongMap places = new LongLongMap();
    private int sweeps;

    Locator(State state) {
        this.state = state;
    }

    @Nullable
    SavedEntity find(long handle) {
        if (sweeps < SWEEPS) {
            sweeps++;
            return sweep(handle);
        }
        if (tables.isEmpty()) {
            for (SavedTable table : state.tables()) {
                for (int row = 0; row < table.size; row++) {
                    places.put(table.entities[row], ((long) tables.size() << Integer.SIZE) | row);
                }
                tables.add(table);
            }
        }
        long place = places.get(handle, -1);
        return place < 0 ? null : Description.entity(state, tables.get((int) (place >>> Integer.SIZE)), (int) place);
    }

    private @Nullable SavedEntity sweep(long handle) {
        for (SavedTable table : state.tables()) {
            for (int row = 0; row < table.size; row++) {
                if (table.entities[row] == handle) {
                    return Description.entity(state, table, row);
                }
            }
        }
        return null;
    }
}
