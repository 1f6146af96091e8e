package dev.throng.world.transaction;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The plain components that edits wrote in one revision, linked to the next. The world holds only the last, so the
 * chain reaches back just as far as the oldest open transaction. Only the world's thread looks inside.
 */
public final class WriteLog {
    private final Set<Key> keys = new HashSet<>();
    private @Nullable WriteLog next;

    public void add(Key key) {
        keys.add(key);
    }

    boolean isEmpty() {
        return keys.isEmpty();
    }

    WriteLog seal() {
        next = new WriteLog();
        return next;
    }

    /** Says whether the component was written in this revision or a later one. */
    public boolean reaches(Key key) {
        for (WriteLog log = this; log != null; log = log.next) {
            if (log.keys.contains(key)) {
                return true;
            }
        }
        return false;
    }
}
