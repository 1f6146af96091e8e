package dev.throng.store.refactoring;

import java.util.ArrayList;
import java.util.List;

/** What one system has yet to be told. For a filter, only the entity of each row counts. */
final class Backlog {
    /** @param certain false where the manual leaves it open, as for an event that was sent while its reader was absent */
    record Item(Row row, boolean certain) {}

    final List<Item> items = new ArrayList<>();

    /** As the last build that had it described it. */
    SystemPart system;

    Backlog(SystemPart system) {
        this.system = system;
    }

    void add(Row row, boolean certain) {
        boolean already = system.filters() && isDue(row.entity());
        if (system.filters()) {
            forget(row.entity());
        }
        items.add(new Item(row, certain || already));
    }

    boolean isDue(long entity) {
        return items.stream().anyMatch(item -> item.certain && item.row.entity() == entity);
    }

    void forget(long entity) {
        items.removeIf(item -> item.row.entity() == entity);
    }

    List<Row> certain() {
        return items.stream().filter(Item::certain).map(Item::row).toList();
    }

    /** Says whether these calls have all that is certain, once, and nothing that is not here. */
    boolean isMetBy(List<Row> calls) {
        if (!system.filters()) {
            return matches(calls, 0, 0);
        }
        List<Long> seen = new ArrayList<>(calls.stream().map(Row::entity).toList());
        return items.stream().allMatch(item -> seen.remove((Long) item.row.entity()) || !item.certain)
                && seen.isEmpty();
    }

    private boolean matches(List<Row> calls, int call, int item) {
        if (item == items.size()) {
            return call == calls.size();
        }
        Item next = items.get(item);
        return (call < calls.size() && calls.get(call).equals(next.row) && matches(calls, call + 1, item + 1))
                || (!next.certain && matches(calls, call, item + 1));
    }
}
