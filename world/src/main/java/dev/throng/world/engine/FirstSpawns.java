package dev.throng.world.engine;

import dev.throng.world.entity.Core;
import dev.throng.world.entity.Warnings;
import dev.throng.world.record.Notes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of a program that spawns its level after {@code build()}, and so again each time that its save is opened. */
final class FirstSpawns {
    private final Core core;
    private final int countWhenBuilt;

    /** The note from when the world was new, or null if it is new now. */
    private final @Nullable List<String> whenNew;

    FirstSpawns(Core core, @Nullable List<String> whenNew) {
        this.core = core;
        this.whenNew = whenNew;
        countWhenBuilt = core.spawner.count();
    }

    /** Is called just before the first tick. */
    void check() {
        int spawned = core.spawner.count() - countWhenBuilt;
        List<String> note = List.of(String.valueOf(spawned));
        if (spawned > 0 && whenNew == null) {
            core.notes.put(Notes.FIRST_SPAWNS, note);
        } else if (note.equals(whenNew)) {
            Warnings.log(
                    "This world was opened from its save, and then given " + spawned
                            + " entities before its first tick, "
                            + "just as when it was new. If that is the level, the save has it already: spawn it in the builder's onCreate.");
        }
    }
}
