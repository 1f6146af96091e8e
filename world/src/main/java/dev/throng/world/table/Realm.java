package dev.throng.world.table;

import dev.throng.collections.IntIntMap;
import java.util.ArrayList;
import java.util.List;

/** A separate space in a world. It owns its tables. */
public final class Realm {
    public final int id;

    /** From a shape's id to its table's. */
    final IntIntMap tableOfShape = new IntIntMap();

    final List<Table> tables = new ArrayList<>();

    public boolean asleep;

    /** The clock when it fell asleep, by which its timers are put back when it wakes. */
    public long sleptAtTick;

    public double sleptAtSeconds;

    Realm(int id) {
        this.id = id;
    }

    /** Returns its tables, in the order in which systems visit them. */
    public List<Table> tables() {
        return tables;
    }
}
