package dev.throng.collections;

/** A priority queue of {@code $type$} values, which may repeat. */
public final class $Type$PriorityQueue extends TicketQueue {
    private final $Type$List values = new $Type$List();

    /** Makes an empty queue. */
    public $Type$PriorityQueue() {}

    /** Adds a value behind others of its priority, which cannot be NaN, and returns its ticket. */
    public long add($type$ value, double priority) {
        long ticket = issue(priority);
        if (Handles.index(ticket) == values.size()) {
            values.add(value);
        } else {
            values.set(Handles.index(ticket), value);
        }
        return ticket;
    }

    /** Returns a ticket's value, which must be in the queue. */
    public $type$ get(long ticket) {
        return values.get(slot(ticket));
    }

    /** Returns the first value. */
    public $type$ first() {
        return get(firstTicket());
    }

    /** Removes the first value and returns it. */
    public $type$ removeFirst() {
        long ticket = firstTicket();
        remove(ticket);
        return values.get(Handles.index(ticket));
    }
}
