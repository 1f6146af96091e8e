package dev.throng.collections;

import java.util.function.Supplier;

/**
 * A fixed number of reusable objects, each addressed by an {@code int} handle that fits in a component's field. A handle
 * is positive, and is refused once it has been released, even if its object has been taken again.
 *
 * <p>The bits that the cap leaves over count a slot's uses, so a handle's value comes round again after at least
 * 2<sup>30</sup> / cap uses of its slot. Slots are reused in turn, to put that off. {@link Handles} never repeat.
 *
 * <pre>{@code
 * for (int h = slab.next(Slab.NONE); h != Slab.NONE; h = slab.next(h)) update(slab.get(h));
 * }</pre>
 *
 * @param <T> the type of the objects
 */
public final class Slab<T> extends Recycler<T> {
    /** The value that is never a handle. */
    public static final int NONE = 0;

    /** The highest cap. */
    public static final int MAX_CAP = 1 << 22;

    // The latest handle of each slot: a count of uses, from 1, above the slot's index.
    private final int[] handles;
    private final int indexMask;

    /** Makes a slab of {@code cap} slots, whose objects are made when first needed or {@linkplain #prewarm prewarmed}. */
    public Slab(Supplier<? extends T> factory, int cap) {
        super(factory, cap, MAX_CAP);
        indexMask = Integer.highestOneBit(2 * cap - 1) - 1;
        handles = new int[cap];
    }

    /** Takes an object and returns its handle, or throws an {@link IllegalStateException} at the cap. */
    public int take() {
        int handle = tryTake();
        if (handle == NONE) {
            throw exhausted();
        }
        return handle;
    }

    /** Takes an object and returns its handle, or {@link #NONE} at the cap. */
    public int tryTake() {
        int slot = takeSlot();
        if (slot == NO_SLOT) {
            return NONE;
        }
        int handle = handles[slot] + indexMask + 1;
        handles[slot] = handle > 0 ? handle : slot + indexMask + 1;
        return handles[slot];
    }

    /** Says whether a handle is taken and not yet released. */
    public boolean contains(int handle) {
        int slot = handle & indexMask;
        return isTaken(slot) && handles[slot] == handle;
    }

    /** Returns the object of a live handle. */
    public T get(int handle) {
        return object(index(handle));
    }

    /** Returns the slot of a live handle, from 0 to below the cap, for arrays that you keep beside the slab. */
    public int index(int handle) {
        if (!contains(handle)) {
            throw new IllegalArgumentException("The handle " + handle + " was already released, or is not of this slab."
                    + " Check contains(handle) before using a stored handle.");
        }
        return handle & indexMask;
    }

    /** Gives back the object of a live handle. */
    public void release(int handle) {
        releaseSlot(index(handle));
    }

    /**
     * Returns the live handle that follows one in slot order, or {@link #NONE} after the last. The handle given may have
     * been released, and {@link #NONE} asks for the first.
     */
    public int next(int handle) {
        int slot = nextTaken(handle == NONE ? 0 : (handle & indexMask) + 1);
        return slot < 0 ? NONE : handles[slot];
    }

    @Override
    void adopt(T object, int slot) {
        handles[slot] = slot;
    }
}
