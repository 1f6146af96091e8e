package dev.throng.world.transaction;

import dev.throng.world.SaveException;
import dev.throng.world.TickObserver;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A world's observers, called in the order in which they were given. */
public final class TickObservers implements TickObserver {
    private final List<TickObserver> all = new CopyOnWriteArrayList<>();

    public void add(TickObserver observer) {
        all.add(observer);
    }

    @Override
    public void beforeTick() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).beforeTick();
        }
    }

    @Override
    public void afterTick() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).afterTick();
        }
    }

    @Override
    public void beforeSave() {
        try {
            for (int i = 0; i < all.size(); i++) {
                all.get(i).beforeSave();
            }
        } catch (RuntimeException e) {
            throw new SaveException("The world was not saved, because an observer failed: " + e.getMessage(), e);
        }
    }

    /** Closes each, even if another throws. */
    @Override
    public void close() {
        closeFrom(0);
    }

    private void closeFrom(int first) {
        if (first < all.size()) {
            try {
                all.get(first).close();
            } finally {
                closeFrom(first + 1);
            }
        }
    }
}
