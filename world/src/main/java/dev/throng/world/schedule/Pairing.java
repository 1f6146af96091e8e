package dev.throng.world.schedule;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Ownership;
import dev.throng.world.misuse.Warnings;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a removal system in step with the systems of its class that hear of the same component's additions. It is not
 * told of a removal whose addition they never saw, and they are not told of an addition while it has yet to hear of the
 * removal before. So the class sees each entity come and go in turn, whatever the order and rates of its systems.
 */
final class Pairing implements UnreadQueue.Interest {
    private final EntityDirectory directory;
    private final SystemRunner removals;
    private final ComponentType<?> type;

    /** The systems whose filters say exactly which additions they have yet to see. */
    private final List<SystemRunner> additions = new ArrayList<>();

    private final LongList heldBack = new LongList();
    private boolean warned;

    private Pairing(EntityDirectory directory, SystemRunner removals, List<SystemRunner> all) {
        this.directory = directory;
        this.removals = removals;
        type = requireNonNull(removals.draft.subject);
        for (SystemRunner other : all) {
            SystemDraft draft = other.draft;
            if (other.drawing == removals.drawing
                    && draft.className().equals(removals.draft.className())
                    && (draft.added.contains(type) || draft.changed.contains(type))) {
                other.pairings.add(this);
                if (draft.added.size() == 1 && draft.changed.isEmpty()) {
                    additions.add(other);
                }
            }
        }
    }

    static void pairAll(EntityDirectory directory, List<SystemRunner> runners) {
        for (SystemRunner runner : runners) {
            if (runner.draft.source == SystemDraft.Source.REMOVALS) {
                requireNonNull(runner.reader).interest = new Pairing(directory, runner, runners);
            }
        }
    }

    @Override
    public boolean includes(Table table, int row) {
        for (int i = 0; i < additions.size(); i++) {
            if (!requireNonNull(additions.get(i).pending).get(table, row)) {
                return true;
            }
        }
        boolean foreign = Ownership.isElsewhere(directory, table.entity(row));
        if (!warned && !foreign && !additions.isEmpty() && isLeftOut(additions.get(0), table, row)) {
            warned = true;
            Warnings.log(removals.draft + " is not told that entity " + Handles.toString(table.entity(row)) + " lost "
                    + type + ", because it did not match " + additions.get(0).draft + ", which hears of the additions. "
                    + "To hear of every removal, move it to a class of its own.");
        }
        return additions.isEmpty() && !foreign;
    }

    private boolean isLeftOut(SystemRunner runner, Table table, int row) {
        return directory.stores.of(type).isActive(table, row)
                && !requireNonNull(runner.matcher).matchesRow(table, row);
    }

    /** Takes the entities whose removals are still unread out of a filter, until {@link #release}. */
    void holdBack(Plane pending) {
        UnreadQueue inbox = requireNonNull(removals.inbox);
        UnreadQueue.Reader reader = requireNonNull(removals.reader);
        for (int row = reader.cursor; row < inbox.size(); row++) {
            long place = directory.handles.payload(inbox.entities.get(row));
            if (place >= Place.FIRST
                    && !reader.skipped.get(row)
                    && pending.take(directory.tables.at(place), Place.row(place))) {
                heldBack.add(place);
            }
        }
    }

    void release(Plane pending) {
        while (!heldBack.isEmpty()) {
            long place = heldBack.removeLast();
            pending.set(directory.tables.at(place), Place.row(place));
        }
    }
}
