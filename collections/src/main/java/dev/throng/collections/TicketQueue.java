package dev.throng.collections;

import dev.throng.collections.embed.HandleTable;

/**
 * What every priority queue of values has. The lowest priority comes out first and, of equal ones, the one that was set
 * first. Adding a value gives a ticket, with which to change its priority or remove it. A ticket is never 0, and is
 * void for good once its value has left. Make an {@link IntPriorityQueue}, {@link LongPriorityQueue} or
 * {@link ObjectPriorityQueue}.
 */
public abstract class TicketQueue {
    private final HandleTable tickets = new HandleTable();
    private final IndexedHeap slots = new IndexedHeap();

    TicketQueue() {}

    /** Returns the number of values. */
    public final int size() {
        return slots.size();
    }

    /** Says whether there are no values. */
    public final boolean isEmpty() {
        return slots.isEmpty();
    }

    /** Says whether a ticket's value is still in the queue. */
    public final boolean contains(long ticket) {
        return tickets.contains(ticket);
    }

    /** Returns the ticket of the first value. */
    public final long firstTicket() {
        return tickets.handleAt(slots.first());
    }

    /** Returns the priority of the first value. */
    public final double firstPriority() {
        return slots.priority(slots.first());
    }

    /** Returns the priority of a ticket's value, which must be in the queue. */
    public final double priority(long ticket) {
        return slots.priority(slot(ticket));
    }

    /** Moves a ticket's value behind others of a new priority, and says whether it was still in the queue. */
    public final boolean setPriority(long ticket, double priority) {
        boolean present = contains(ticket);
        if (present) {
            slots.set(Handles.index(ticket), priority);
        }
        return present;
    }

    /** Removes a ticket's value, and says whether it was still in the queue. */
    public final boolean remove(long ticket) {
        boolean present = tickets.release(ticket);
        if (present) {
            slots.remove(Handles.index(ticket));
            forget(Handles.index(ticket));
        }
        return present;
    }

    /** Removes every value. */
    public final void clear() {
        while (!isEmpty()) {
            remove(tickets.handleAt(slots.idAt(size() - 1)));
        }
    }

    /** Lets go of a value that has left. Only references need it. */
    void forget(int slot) {}

    /** Queues a new ticket. Its slot was used before, or is the next above those that were. */
    final long issue(double priority) {
        IndexedHeap.checkPriority(priority);
        long ticket = tickets.acquire(0);
        slots.set(Handles.index(ticket), priority);
        return ticket;
    }

    final int slot(long ticket) {
        if (!contains(ticket)) {
            throw new IllegalArgumentException(
                    "The ticket " + Handles.toString(ticket) + " is not in the queue. Check contains(ticket) first.");
        }
        return Handles.index(ticket);
    }
}
