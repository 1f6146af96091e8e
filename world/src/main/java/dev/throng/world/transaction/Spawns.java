package dev.throng.world.transaction;

import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.column.Block;
import dev.throng.world.runtime.FieldList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/**
 * The entities that a draft will spawn. A provisional handle is negative, and holds a serial number, so that one from
 * another edit is refused.
 */
public final class Spawns {
    private static final int ORDINAL_BITS = 24;
    private static final int LIMIT = 1 << ORDINAL_BITS;
    private static final LongLongMap NONE = new LongLongMap();

    /** Sets these handles apart from those of parallel systems. */
    private static final long MARK = 3L << 62;

    private static final AtomicLong SERIALS = new AtomicLong();

    final IntList realms = new IntList();
    final LongList real = new LongList();
    private long first;

    /** The real handles for the provisional ones of the parallel system that submitted it. */
    LongLongMap spawnedBySystem = NONE;

    int size() {
        return realms.size();
    }

    long add(int realm) {
        if (size() == LIMIT) {
            throw new IllegalStateException("One edit can spawn " + LIMIT + " entities. Split it.");
        } else if (size() == 0) {
            first = MARK | (SERIALS.incrementAndGet() << ORDINAL_BITS);
        }
        realms.add(realm);
        return provisional(size() - 1);
    }

    /** Returns the handle by which the edit knows an entity. */
    long known(long handle) {
        return handle < 0 ? spawnedBySystem.get(handle, handle) : handle;
    }

    long provisional(int ordinal) {
        return first + ordinal;
    }

    int ordinal(long provisional) {
        if (provisional >= 0 || provisional < first || provisional - first >= size()) {
            throw new IllegalArgumentException("The handle " + provisional + " was not spawned by this edit. "
                    + "Outside the edit that spawned it, use the real one from Outcome.entity.");
        }
        return (int) (provisional - first);
    }

    /** Returns the real handle for a provisional one, and any other as it is. */
    public long resolve(long handle) {
        return handle < 0 ? real.get(ordinal(handle)) : handle;
    }

    String name(long handle) {
        return handle < 0 ? "new#" + (handle & (LIMIT - 1)) : Handles.toString(handle);
    }

    void clear() {
        realms.clear();
    }

    /** Replaces each handle in a value's entity fields. */
    static void map(ComponentType<?> type, Block row, LongUnaryOperator change) {
        for (Field<?> field : type.fields()) {
            if (field.elementKind() == FieldKind.ENTITY) {
                Object column = row.columns[field.column()];
                long[] handles = (long[]) (column instanceof FieldList[] lists ? lists[0].elements() : column);
                for (int i = column instanceof FieldList[] lists ? lists[0].size() - 1 : 0; i >= 0; i--) {
                    handles[i] = change.applyAsLong(handles[i]);
                }
            }
        }
    }
}
