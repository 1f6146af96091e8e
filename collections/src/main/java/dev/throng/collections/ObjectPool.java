package dev.throng.collections;

import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends out objects and takes them back. It knows each by identity, and refuses one that is already free or that it did
 * not make. It cannot tell a stale reference to an object that has been taken again from the new one; a {@link Slab} can.
 *
 * <pre>{@code
 * ObjectPool<Spark> sparks = new ObjectPool<>(Spark::new, 500);
 * sparks.onRelease(Spark::reset);
 * sparks.prewarm(100);
 * Spark spark = sparks.take();
 * sparks.release(spark);
 * }</pre>
 *
 * @param <T> the type of the objects
 */
public final class ObjectPool<T> extends Recycler<T> {
    /** The highest cap, and that of a pool that was given none. */
    public static final int MAX_CAP = 1 << 27;

    // Never iterated, so its order cannot show.
    private final IdentityHashMap<T, Integer> slots = new IdentityHashMap<>();

    /** Makes a pool that makes objects as they are needed. */
    public ObjectPool(Supplier<? extends T> factory) {
        this(factory, MAX_CAP);
    }

    /** Makes a pool that makes at most {@code cap} objects. */
    public ObjectPool(Supplier<? extends T> factory, int cap) {
        super(factory, cap, MAX_CAP);
    }

    /** Takes an object, or throws an {@link IllegalStateException} at the cap. */
    public T take() {
        T object = tryTake();
        if (object == null) {
            throw exhausted();
        }
        return object;
    }

    /** Takes an object, or returns null at the cap. */
    public @Nullable T tryTake() {
        int slot = takeSlot();
        return slot == NO_SLOT ? null : object(slot);
    }

    /** Gives back an object that is taken, or throws an {@link IllegalArgumentException}. */
    public void release(T object) {
        Integer slot = slots.get(object);
        if (slot == null) {
            throw new IllegalArgumentException(
                    object + " did not come from this pool. Release it to the pool that it was taken from.");
        }
        if (!isTaken(slot)) {
            throw new IllegalArgumentException(
                    object + " was already released. Drop every reference to an object when you release it.");
        }
        releaseSlot(slot);
    }

    @Override
    void adopt(T object, int slot) {
        if (slots.putIfAbsent(object, slot) != null) {
            throw new IllegalStateException("The factory returned " + object + " twice. It must make a new object.");
        }
    }
}
