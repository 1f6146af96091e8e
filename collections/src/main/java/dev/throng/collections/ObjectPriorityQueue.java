package dev.throng.collections;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of objects, which keeps no reference to one that has left it.
 *
 * @param <T> the type of the values, which may repeat and are never null
 */
public final class ObjectPriorityQueue<T> extends TicketQueue {
    private final List<@Nullable T> values = new ArrayList<>();

    /** Makes an empty queue. */
    public ObjectPriorityQueue() {}

    /** Adds a value behind others of its priority, which cannot be NaN, and returns its ticket. */
    public long add(T value, double priority) {
        Objects.requireNonNull(value, "A queue cannot hold null.");
        long ticket = issue(priority);
        if (Handles.index(ticket) == values.size()) {
            values.add(value);
        } else {
            values.set(Handles.index(ticket), value);
        }
        return ticket;
    }

    /** Returns a ticket's value, which must be in the queue. */
    public T get(long ticket) {
        return Objects.requireNonNull(values.get(slot(ticket)));
    }

    /** Returns the first value. */
    public T first() {
        return get(firstTicket());
    }

    /** Removes the first value and returns it. */
    public T removeFirst() {
        long ticket = firstTicket();
        T value = get(ticket);
        remove(ticket);
        return value;
    }

    @Override
    void forget(int slot) {
        values.set(slot, null);
    }
}
