package dev.throng.world.space;

import dev.throng.spatial.task.TaskRunner;
import dev.throng.world.table.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** The realms of a space that have changed. The workers share the update of a large one, and split small ones between them. */
final class RealmUpdates {
    /** Fewer items than this are not worth waking a worker for. */
    private static final int WORTH_SHARING = 16_384;

    /** A realm of this size shares its own rebuild. */
    private static final int LARGE = 100_000;

    private static final int MOST_TASKS = 64;

    private final TableSet tables;
    private final Movers movers;
    private final TaskRunner runner;
    private final List<RealmIndex> changed = new ArrayList<>();
    private final List<RealmIndex> untuned = new ArrayList<>();
    private final List<RealmIndex> small = new ArrayList<>();
    private final IntConsumer updateSome = this::updateSome;
    private boolean retunes;

    RealmUpdates(TableSet tables, Movers movers, TaskRunner runner) {
        this.tables = tables;
        this.movers = movers;
        this.runner = runner;
    }

    /** Says whether that is news. */
    boolean note(RealmIndex index) {
        if (index.changed) {
            return false;
        }
        index.changed = true;
        changed.add(index);
        if (!index.untuned) {
            index.untuned = true;
            untuned.add(index);
        }
        return true;
    }

    boolean isEmpty() {
        return changed.isEmpty();
    }

    /** Makes the changed indexes current. Only a moment that the schedule fixed may retune them. */
    void run(boolean retunes) {
        this.retunes = retunes;
        List<RealmIndex> due = retunes ? untuned : changed;
        long items = 0;
        for (int i = 0; i < due.size(); i++) {
            RealmIndex index = due.get(i);
            if (due.size() == 1 || index.moving.size() >= LARGE) {
                update(index);
            } else {
                small.add(index);
                items += index.moving.size();
            }
        }
        try {
            (items >= WORTH_SHARING ? runner : TaskRunner.ALONE).run(updateSome, Math.min(MOST_TASKS, small.size()));
        } finally {
            small.clear();
        }
        movers.sent();
        for (int i = 0; i < due.size(); i++) {
            due.get(i).changed = false;
            due.get(i).untuned = !retunes;
        }
        due.clear();
        changed.clear();
    }

    private void updateSome(int task) {
        int tasks = Math.min(MOST_TASKS, small.size());
        for (int i = small.size() * task / tasks; i < small.size() * (task + 1) / tasks; i++) {
            update(small.get(i));
        }
    }

    private void update(RealmIndex index) {
        if (index.dropped) {
            return;
        }
        movers.send(index, tables.realm(index.realm));
        for (int part = 0; part < index.parts(); part++) {
            // Whether an empty index exists at all can depend on queries between ticks, so it must learn nothing.
            if (retunes && index.part(part).size() > 0) {
                index.part(part).retune();
            } else {
                index.part(part).update();
            }
        }
    }
}
