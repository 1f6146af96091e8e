package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.Ownership;
import dev.throng.world.entity.ValueRules;
import dev.throng.world.index.IndexScan;
import dev.throng.world.index.SortKey;
import java.util.HashMap;
import java.util.Map;

/** Finds whatever the world would refuse of a draft, before any of it is applied. */
final class EditCheck {

    private final LiveSource live;
    private final EditDraft draft;

    private final Map<Field<?>, Map<SortKey, Long>> claims = new HashMap<>(0);

    EditCheck(LiveSource live, EditDraft draft) {
        this.live = live;
        this.draft = draft;
    }

    /** Also fills in the columns that the draft could not read. */
    void check() {
        live.mutators.spawner.requireRoomFor(draft.spawns.size());
        for (int i = 0; i < draft.spawns.size(); i++) {
            live.directory.tables.realm(draft.spawns.realms.get(i));
        }
        for (int i = 0; i < draft.subjects.size(); i++) {
            if (Ownership.isElsewhere(live.directory, draft.subjects.get(i))) {
                throw new IllegalArgumentException("Entity " + draft.spawns.name(draft.subjects.get(i))
                        + " is a ghost, which only its own zone can change. Send it mail.");
            }
        }
        checkMoves();
        draft.changes.keySet().forEach(key -> live.directory.stores.of(key.type()));
        for (Change change : draft.changes.values()) {
            if (change.removes) {
                checkRemoval(change);
            }
            if (change.row != null) {
                Block row = change.columns == null
                        ? change.row
                        : change.completedFrom(requireNonNull(live.read(change.key)));
                change.row = row;
                checkHandles(change.key.type(), row);
                if (change.byFields) {
                    construct(change.key.type(), row);
                }
                checkValues(change.key, row);
            }
        }
        for (EditDraft.Message message : draft.messages) {
            live.directory.stores.of(message.type());
            checkHandles(message.type(), message.value());
        }
    }

    private void checkMoves() {
        StagedFamilies families = new StagedFamilies();
        for (EditDraft.Move move : draft.moves) {
            if (move.realm() >= 0) {
                live.directory.tables.realm(move.realm());
            } else {
                families.setParent(move.entity(), move.parent(), live, draft.spawns);
            }
        }
    }

    /** What requires a component must go with it, and can come back only if that does. */
    private void checkRemoval(Change removal) {
        long entity = removal.key.entity();
        TypeStore store = live.directory.stores.of(removal.key.type());
        for (TypeStore other : store.requiredBy) {
            Change change = draft.changes.get(new Key(entity, other.type));
            boolean stays = live.directory.has(entity, other) && (change == null || !change.removes);
            if (stays || (change != null && change.replaces && !removal.replaces)) {
                throw new IllegalArgumentException(ValueRules.stillRequired(draft.spawns.name(entity), store, other));
            }
        }
    }

    /** Takes a row through its record's constructor, which may refuse it or fill in defaults. */
    private static <R> void construct(ComponentType<R> type, Block row) {
        type.codec().write(type.codec().read(row.columns, 0), row.columns, 0);
    }

    private void checkHandles(ComponentType<?> type, Block row) {
        Spawns.map(type, row, given -> {
            long handle = draft.spawns.known(given);
            return handle < 0 ? draft.spawns.provisional(draft.spawns.ordinal(handle)) : handle;
        });
    }

    private void checkValues(Key key, Block row) {
        String badValue = live.mutators.rules.badValue(key.type(), row, 0);
        if (badValue != null) {
            throw new IllegalArgumentException(
                    badValue + " It was written to entity " + draft.spawns.name(key.entity()) + ".");
        }
        for (Field<?> field : key.type().fields()) {
            if (field.isUnique() && !isSureToDie(key.entity())) {
                checkUnique(key, field, row);
            }
        }
    }

    private void checkUnique(Key key, Field<?> field, Block row) {
        SortKey value = SortKey.of(field, row);
        Long rival = claims.computeIfAbsent(field, unused -> new HashMap<>()).put(value, key.entity());
        LongList holders = live.scan(new IndexScan(field, value, value, false, 1));
        if (rival == null && !holders.isEmpty()) {
            Change change = draft.changes.get(new Key(holders.get(0), key.type()));
            boolean leaves = (change != null && change.settlesValue()) || isSureToDie(holders.get(0));
            rival = leaves ? null : holders.get(0);
        }
        if (rival != null) {
            throw new IllegalArgumentException(field + " is unique, and entity " + draft.spawns.name(rival)
                    + " has the value " + Cells.getValue(field, row.columns, 0) + ".");
        }
    }

    /** Says whether the draft destroys an entity, and sees to it: an earlier death might remove the link by which it would. */
    private boolean isSureToDie(long entity) {
        boolean dies = draft.destroys(entity, live);
        if (dies) {
            draft.destroyed.add(entity);
        }
        return dies;
    }
}
