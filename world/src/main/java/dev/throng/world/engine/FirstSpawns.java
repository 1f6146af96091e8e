package dev.throng.world.engine;

import dev.throng.world.entity.Spawner;
import dev.throng.world.misuse.Warnings;
import dev.throng.world.persist.Notes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of a program that spawns its level after {@code build()}, and so again each time that its save is opened. */
final class FirstSpawns {
    private final Notes notes;
    private final Spawner spawner;
    private final int countWhenBuilt;

    /** The note from when the world was new, or null if it is new now. */
    private final @Nullable List<String> whenNew;

    FirstSpawns(Notes notes, Spawner spawner, @Nullable List<String> whenNew) {
        this.notes = notes;
        this.spawner = spawner;
        this.whenNew = whenNew;
        countWhenBuilt = spawner.count();
    }

    /** Is called just before the first tick. */
    void check() {
        int spawned = spawner.count() - countWhenBuilt;
        List<String> note = List.of(String.valueOf(spawned));
        if (spawned > 0 && whenNew == null) {
            notes.put(Notes.FIRST_SPAWNS, note);
        } else if (note.equals(whenNew)) {
            Warnings.log(
                    "This world was opened from its save, and then given " + spawned
                            + " entities before its first tick, "
                            + "just as when it was new. If that is the level, the save has it already: spawn it in the builder's onCreate.");
        }
    }
}
