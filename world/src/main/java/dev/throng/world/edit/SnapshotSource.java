package dev.throng.world.edit;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Saving;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.index.Scan;
import dev.throng.world.record.SavedTypes;
import dev.throng.world.version.Key;
import dev.throng.world.version.Version;
import dev.throng.world.version.Versions;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One revision of the versioned components. It remembers each answer, to see at the fence whether it still holds. */
final class SnapshotSource implements Source {
    private final Versions.Published snapshot;
    private final Map<Key, @Nullable Block> values = new LinkedHashMap<>();
    private final Map<ComponentType<?>, LongList> holders = new LinkedHashMap<>(0);
    private final Map<Scan, LongList> scans = new LinkedHashMap<>(0);

    SnapshotSource(Versions.Published snapshot) {
        this.snapshot = snapshot;
    }

    @Override
    public boolean canRead(ComponentType<?> type) {
        return type.saving() == Saving.VERSIONED;
    }

    private Version version(ComponentType<?> type) {
        if (!canRead(type)) {
            throw new IllegalArgumentException("A transaction can read only VERSIONED components, and " + type + " is "
                    + type.saving() + ". Declare it with saving = VERSIONED, or use an action.");
        }
        return snapshot.of(type);
    }

    @Override
    public @Nullable Block read(Key key) {
        Block value = version(key.type()).get(key.entity());
        values.put(key, value);
        return value;
    }

    @Override
    public LongList holders(ComponentType<?> type) {
        return holders.computeIfAbsent(type, unused -> version(type).holders());
    }

    @Override
    public LongList scan(Scan scan) {
        return scans.computeIfAbsent(
                scan, unused -> version(scan.field().owner()).scan(scan));
    }

    @Override
    public long parent(long entity) {
        return Entity.NONE;
    }

    @Override
    public void toChange(long entity) {}

    @Override
    public void toDestroy(long entity) {
        for (Version version : snapshot.versions().values()) {
            if (version.type.role() == ComponentType.Role.COMPONENT && !SavedTypes.contains(version.type)) {
                values.put(new Key(entity, version.type), version.get(entity));
            }
        }
    }

    /** Returns what is no longer as the draft took it to be, or null. */
    @Nullable
    String conflict(Draft draft, Core core) {
        LiveSource live = new LiveSource(core);
        for (Map.Entry<Key, @Nullable Block> read : values.entrySet()) {
            if (!live.holds(read.getKey(), read.getValue())) {
                return changed(read.getKey());
            }
        }
        for (Map.Entry<ComponentType<?>, LongList> read : holders.entrySet()) {
            if (differ(live.holders(read.getKey()), read.getValue())) {
                return changed("which entities have " + read.getKey());
            }
        }
        for (Map.Entry<Scan, LongList> read : scans.entrySet()) {
            if (differ(live.scan(read.getKey()), read.getValue())) {
                return changed("the result of a look-up by " + read.getKey().field());
            }
        }
        for (int i = 0; i < draft.subjects.size(); i++) {
            if (!core.isAlive(draft.subjects.get(i))) {
                return "Entity " + Handles.toString(draft.subjects.get(i)) + " is not alive.";
            }
        }
        for (Change change : draft.changes.values()) {
            if (snapshot.later().reaches(change.key) || (change.isPatch() && live.cell(change.key) < 0)) {
                return changed(change.key);
            }
        }
        return null;
    }

    private static boolean differ(LongList now, LongList then) {
        return !Arrays.equals(now.toArray(), then.toArray());
    }

    private static String changed(Object what) {
        return "Since the transaction began, something else has changed " + what + ".";
    }
}
