package dev.throng.world.entity;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.time.Clock;
import java.util.EnumMap;
import java.util.Map;

/**
 * When each entity last got another parent or realm, or had a component enabled or disabled: a transaction that began
 * before must not undo that. Nothing is kept until the world's first transaction begins.
 */
public final class Rearrangements {
    /** What can be rearranged. */
    public enum Kind {
        PARENT,
        REALM,
        ENABLING
    }

    private final Clock clock;

    /** By entity index, the revision that holds the change. */
    private final Map<Kind, LongList> revisions = new EnumMap<>(Kind.class);

    private volatile boolean wanted;
    private long newest = -1;

    Rearrangements(Clock clock) {
        this.clock = clock;
        for (Kind kind : Kind.values()) {
            revisions.put(kind, new LongList());
        }
    }

    /** Any thread may call this. */
    public void keepFromNowOn() {
        wanted = true;
    }

    void note(Kind kind, long entity) {
        if (wanted) {
            LongList known = requireNonNull(revisions.get(kind));
            known.resize(Math.max(known.size(), Handles.index(entity) + 1), 0);
            newest = clock.revision + 1;
            known.set(Handles.index(entity), newest);
        }
    }

    /** Says whether there has been one since the last fence. */
    public boolean hasNews() {
        return newest > clock.revision;
    }

    /** Says whether there has been one that a revision does not hold. */
    public boolean happenedAfter(long revision, Kind kind, long entity) {
        LongList known = requireNonNull(revisions.get(kind));
        return Handles.index(entity) < known.size() && known.get(Handles.index(entity)) > revision;
    }
}
