package dev.throng.collections;

import dev.throng.collections.embed.HandleTable;

/**
 * Whose turn it is. In each round every actor acts once, the highest initiative first. Ties go to the actor that was
 * queued for the round first, so they keep their order from round to round. An actor is any {@code long}, such as an entity.
 */
public final class TurnOrder {
    private final HandleTable slots = new HandleTable();
    private final LongLongMap handles = new LongLongMap();
    private final LongList actors = new LongList();

    // Each actor's slot is in one of these, by negated initiative.
    private IndexedHeap thisRound = new IndexedHeap();
    private IndexedHeap nextRound = new IndexedHeap();

    // Initiatives above this one have had their turn in this round.
    private double passed = Double.POSITIVE_INFINITY;
    private long round = 1;

    /** Makes an order with no actors, at the start of round 1. */
    public TurnOrder() {}

    /** Returns the number of actors. */
    public int size() {
        return handles.size();
    }

    /** Says whether there are no actors. */
    public boolean isEmpty() {
        return handles.isEmpty();
    }

    /** Says whether an actor takes part. */
    public boolean contains(long actor) {
        return handles.containsKey(actor);
    }

    /** Returns the round of the last turn, counted from 1. */
    public long round() {
        return round;
    }

    /** Returns how many actors have yet to act in this round. */
    public int waiting() {
        return thisRound.size();
    }

    /** Adds an actor. If its initiative is above that of the last turn, it has missed this round. */
    public void add(long actor, double initiative) {
        IndexedHeap.checkPriority(initiative);
        if (contains(actor)) {
            throw new IllegalArgumentException(
                    "The actor " + actor + " is already in the turn order. Use setInitiative to move it.");
        }
        long handle = slots.acquire(0);
        int slot = Handles.index(handle);
        handles.put(actor, handle);
        actors.resize(slots.slotCount(), 0);
        actors.set(slot, actor);
        (initiative > passed ? nextRound : thisRound).set(slot, -initiative);
    }

    /** Returns the initiative of an actor that takes part. */
    public double initiative(long actor) {
        int slot = slot(actor);
        return 0.0 - roundOf(slot).priority(slot);
    }

    /** Changes an actor's initiative. That neither gives it a second turn in this round nor takes its turn away. */
    public void setInitiative(long actor, double initiative) {
        int slot = slot(actor);
        roundOf(slot).set(slot, -initiative);
    }

    /** Removes an actor, even in its own turn, and says whether it took part. */
    public boolean remove(long actor) {
        long handle = handles.get(actor, Handles.NONE);
        boolean present = handles.remove(actor);
        if (present) {
            roundOf(Handles.index(handle)).remove(Handles.index(handle));
            slots.release(handle);
        }
        return present;
    }

    /** Returns the actor that {@link #next} would. */
    public long peek() {
        if (isEmpty()) {
            throw Empty.error("turn order");
        }
        return actors.get((thisRound.isEmpty() ? nextRound : thisRound).first());
    }

    /** Gives the next actor its turn and returns it, starting a new round if all have acted. */
    public long next() {
        long actor = peek();
        if (thisRound.isEmpty()) {
            IndexedHeap empty = thisRound;
            thisRound = nextRound;
            nextRound = empty;
            round++;
        }
        int slot = thisRound.first();
        passed = -thisRound.priority(slot);
        nextRound.set(slot, thisRound.priority(slot));
        thisRound.remove(slot);
        return actor;
    }

    private int slot(long actor) {
        if (!contains(actor)) {
            throw new IllegalArgumentException("The actor " + actor + " is not in the turn order. Add it first.");
        }
        return Handles.index(handles.get(actor, Handles.NONE));
    }

    private IndexedHeap roundOf(int slot) {
        return thisRound.contains(slot) ? thisRound : nextRound;
    }
}
