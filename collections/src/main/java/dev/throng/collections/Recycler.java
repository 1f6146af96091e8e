package dev.throng.collections;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What an {@link ObjectPool} and a {@link Slab} share: objects that are made once, up to a cap, and then taken and released
 * again and again. A hook may itself take and release other objects. If one throws, its object ends up free.
 *
 * @param <T> the type of the objects
 */
public abstract class Recycler<T> {
    static final int NO_SLOT = -1;

    private final Supplier<? extends T> factory;
    private final int cap;
    private final List<T> objects = new ArrayList<>();
    private final Bits taken = new Bits();
    private final IntRing free = new IntRing(8, WhenFull.GROW);
    private Consumer<? super T> onTake = object -> {};
    private Consumer<? super T> onRelease = object -> {};
    private int peak;

    Recycler(Supplier<? extends T> factory, int cap, int maxCap) {
        if (cap < 1 || cap > maxCap) {
            throw new IllegalArgumentException("The cap must be from 1 to " + maxCap + ", but is " + cap + ".");
        }
        this.factory = Objects.requireNonNull(factory, "factory");
        this.cap = cap;
    }

    /** Sets what is done to each object as it is taken. */
    public final void onTake(Consumer<? super T> hook) {
        onTake = Objects.requireNonNull(hook, "hook");
    }

    /** Sets what is done to each object as it is released, such as resetting it. */
    public final void onRelease(Consumer<? super T> hook) {
        onRelease = Objects.requireNonNull(hook, "hook");
    }

    /** Makes objects until there are this many, so that using as many at once allocates nothing. It runs no hook. */
    public final void prewarm(int count) {
        if (count < 0 || count > cap) {
            throw new IllegalArgumentException("Cannot prewarm " + count + " objects: the cap is " + cap + ".");
        }
        while (created() < count) {
            create();
        }
    }

    /** Returns the most objects that will be made. */
    public final int cap() {
        return cap;
    }

    /** Returns how many objects have been made. */
    public final int created() {
        return objects.size();
    }

    /** Returns how many objects are taken. */
    public final int inUse() {
        return created() - idle();
    }

    /** Returns how many objects have been made and are free. */
    public final int idle() {
        return free.size();
    }

    /** Returns the most objects that were ever taken at once: the number to prewarm. */
    public final int peak() {
        return peak;
    }

    /** Releases every object that is taken. */
    public final void releaseAll() {
        for (int slot = nextTaken(0); slot >= 0; slot = nextTaken(slot + 1)) {
            releaseSlot(slot);
        }
    }

    /** Learns of a new object, before anything else changes. */
    abstract void adopt(T object, int slot);

    /** Takes the slot that has been free the longest, or returns {@link #NO_SLOT} at the cap. */
    final int takeSlot() {
        if (free.isEmpty()) {
            if (created() == cap) {
                return NO_SLOT;
            }
            create();
        }
        int slot = free.removeOldest();
        try {
            onTake.accept(objects.get(slot));
            taken.set(slot);
        } finally {
            if (!taken.get(slot)) {
                free.add(slot);
            }
        }
        peak = Math.max(peak, inUse());
        return slot;
    }

    final void releaseSlot(int slot) {
        taken.clear(slot);
        try {
            onRelease.accept(objects.get(slot));
        } finally {
            free.add(slot);
        }
    }

    final T object(int slot) {
        return objects.get(slot);
    }

    final boolean isTaken(int slot) {
        return taken.get(slot);
    }

    final int nextTaken(int from) {
        return taken.nextSet(from);
    }

    final IllegalStateException exhausted() {
        return new IllegalStateException(
                "All " + cap + " objects are in use. Release some, raise the cap, or call tryTake() to do without.");
    }

    private void create() {
        T object = Objects.requireNonNull(factory.get(), "The factory returned null.");
        int slot = created();
        adopt(object, slot);
        objects.add(object);
        taken.ensureCapacity(slot + 1);
        free.ensureCapacity(slot + 1);
        free.add(slot);
    }
}
