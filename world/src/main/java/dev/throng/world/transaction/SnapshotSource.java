package dev.throng.world.transaction;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Saving;
import dev.throng.world.column.Block;
import dev.throng.world.index.IndexScan;
import dev.throng.world.schema.SavedTypes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One revision of the versioned components, and the world for the rest. It remembers each answer, to see at the fence whether it still holds. */
final class SnapshotSource implements EditSource {
    private final Versions.Published snapshot;
    private final Map<Key, @Nullable Block> values = new LinkedHashMap<>();
    private final Map<ComponentType<?>, LongList> holders = new LinkedHashMap<>(0);
    private final Map<IndexScan, LongList> scans = new LinkedHashMap<>(0);

    private final Map<Fact, long[]> facts = new LinkedHashMap<>(0);
    private final BlindWrites blindWrites;
    private final OpenTransaction.Committer world;

    SnapshotSource(Versions.Published snapshot, long revision, OpenTransaction.Committer world) {
        this.snapshot = snapshot;
        this.world = world;
        blindWrites = new BlindWrites(revision, snapshot.later());
    }

    @Override
    public boolean isAtHand(ComponentType<?> type) {
        return type.saving() == Saving.VERSIONED;
    }

    @Override
    public @Nullable Block read(Key key) {
        if (isAtHand(key.type())) {
            values.put(key, snapshot.of(key.type()).get(key.entity()));
        } else if (!values.containsKey(key)) {
            values.put(
                    key, world.ask(live -> Optional.ofNullable(live.read(key))).orElse(null));
        }
        return values.get(key);
    }

    @Override
    public LongList holders(ComponentType<?> type) {
        return holders.computeIfAbsent(
                type, unused -> isAtHand(type) ? snapshot.of(type).holders() : world.ask(live -> live.holders(type)));
    }

    @Override
    public LongList scan(IndexScan scan) {
        ComponentType<?> type = scan.field().owner();
        return scans.computeIfAbsent(
                scan, unused -> isAtHand(type) ? snapshot.of(type).scan(scan) : world.ask(live -> live.scan(scan)));
    }

    @Override
    public long[] ask(Fact fact) {
        return facts.computeIfAbsent(fact, unused -> world.ask(fact::in));
    }

    @Override
    public void toWrite(Key key) {
        if (isAtHand(key.type())) {
            // Whatever is written counts as read, so that another's write to it conflicts.
            read(key);
        } else {
            world.askIfOwner(live -> blindWrites.remember(key, live));
        }
    }

    @Override
    public void toChange(long entity) {}

    @Override
    public void toDestroy(long entity) {
        for (VersionedValues version : snapshot.versions().values()) {
            if (version.type.role() == ComponentType.Role.COMPONENT && !SavedTypes.contains(version.type)) {
                values.put(new Key(entity, version.type), version.get(entity));
            }
        }
    }

    /** Returns what is no longer as the draft took it to be, or null. */
    @Nullable
    String conflict(EditDraft draft, LiveSource live, Versions versions) {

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
        for (Map.Entry<IndexScan, LongList> read : scans.entrySet()) {
            if (differ(live.scan(read.getKey()), read.getValue())) {
                return changed("the result of a look-up by " + read.getKey().field());
            }
        }
        for (Map.Entry<Fact, long[]> read : facts.entrySet()) {
            if (!Arrays.equals(read.getKey().in(live), read.getValue())) {
                return changed(read.getKey());
            }
        }
        for (int i = 0; i < draft.subjects.size(); i++) {
            if (!live.directory.isAlive(draft.subjects.get(i))) {
                return "Entity " + Handles.toString(draft.subjects.get(i)) + " is not alive.";
            }
        }
        return blindWrites.conflict(draft, read -> values.containsKey(read) || facts.containsKey(read), live, versions);
    }

    private static boolean differ(LongList now, LongList then) {
        return !Arrays.equals(now.toArray(), then.toArray());
    }

    static String changed(Object what) {
        return "Since the transaction began, something else has changed " + what + ".";
    }
}
