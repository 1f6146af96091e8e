package dev.throng.world.entity;

import dev.throng.collections.LongList;
import dev.throng.world.EntityListener;
import dev.throng.world.World;
import dev.throng.world.misuse.AccessGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Calls a program's listeners, with the world open for reading only. */
public final class Listeners {
    private final AccessGuard guard;
    private final Supplier<World> world;
    private final List<List<EntityListener>> heldListeners = new ArrayList<>();
    private final LongList heldEntities = new LongList();
    private int holds;

    public Listeners(AccessGuard guard, Supplier<World> world) {
        this.guard = guard;
        this.world = world;
    }

    /** Puts off the news of additions until {@link #release}, so that listeners see several as one. */
    public void hold() {
        holds++;
    }

    public void release() {
        if (--holds == 0) {
            catchUp();
        }
    }

    public void added(List<EntityListener> listeners, long entity) {
        if (holds == 0) {
            call(listeners, entity);
        } else if (!listeners.isEmpty()) {
            heldListeners.add(listeners);
            heldEntities.add(entity);
        }
    }

    /** A removal cannot wait, and must not overtake an addition. */
    public void removing(List<EntityListener> listeners, long entity) {
        catchUp();
        call(listeners, entity);
    }

    private void catchUp() {
        if (!heldEntities.isEmpty()) {
            try {
                for (int i = 0; i < heldEntities.size(); i++) {
                    call(heldListeners.get(i), heldEntities.get(i));
                }
            } finally {
                heldListeners.clear();
                heldEntities.clear();
            }
        }
    }

    private void call(List<EntityListener> listeners, long entity) {
        if (listeners.isEmpty()) {
            return;
        }
        AccessGuard.Mode last = guard.enter(AccessGuard.LISTENING);
        try {
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).on(world.get(), entity);
            }
        } finally {
            guard.enter(last);
        }
    }
}
