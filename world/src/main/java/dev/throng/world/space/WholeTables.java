package dev.throng.world.space;

import dev.throng.spatial.InvalidItemException;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.task.TaskRunner;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * The tables in which every row is a mover, and many have changed. They need no bookkeeping, so workers can pass them to
 * their indexes, each realm on one worker. The benchmark tick-realms holds this.
 */
final class WholeTables {
    private static final int TASKS = 16;

    private final TaskRunner runner;
    private final List<Table> tables = new ArrayList<>();
    private final List<ManagedIndex> indexes = new ArrayList<>();
    private final Feeder[] feeders = new Feeder[TASKS];
    private final IntConsumer feedSome = this::feedSome;
    private int rows;

    WholeTables(TaskRunner runner, Supplier<Feeder> feeder) {
        this.runner = runner;
        Arrays.setAll(feeders, task -> feeder.get());
    }

    void add(Table table, ManagedIndex index) {
        tables.add(table);
        indexes.add(index);
        rows += table.size();
    }

    void clear() {
        tables.clear();
        indexes.clear();
        rows = 0;
    }

    /** Passes them on. If a value is refused, they are all marked in a plane again, and the first such value is thrown. */
    void feed(Plane dirty) {
        try {
            if (rows < Retuner.WORTH_SHARING || tables.size() == 1 || !share()) {
                for (int i = 0; i < tables.size(); i++) {
                    feeders[0].putAll(indexes.get(i), tables.get(i));
                }
            }
        } catch (InvalidItemException e) {
            tables.forEach(table -> dirty.in(table).setRange(0, table.size()));
            throw e;
        } finally {
            clear();
        }
    }

    /** Says whether all went well. Which refusal a worker meets first depends on timing, so none is reported here. */
    private boolean share() {
        try {
            runner.run(feedSome, TASKS);
            return true;
        } catch (InvalidItemException e) {
            return false;
        }
    }

    private void feedSome(int task) {
        for (int i = 0; i < tables.size(); i++) {
            if (tables.get(i).realm.id % TASKS == task) {
                feeders[task].putAll(indexes.get(i), tables.get(i));
            }
        }
    }
}
