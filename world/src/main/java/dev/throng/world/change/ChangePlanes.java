package dev.throng.world.change;

import dev.throng.world.table.Plane;
import java.util.ArrayList;
import java.util.List;

/** The planes in which a row's bit is set when a component's value turns out to have changed. */
public final class ChangePlanes {
    /** Those of simulation systems and of the save, which hear of changes only at the syncs that the schedule fixes. */
    public final List<Plane> atSync = new ArrayList<>();

    /** Those of indexes and drawing systems, which also hear of changes between ticks. */
    public final List<Plane> atPeek = new ArrayList<>();
}
