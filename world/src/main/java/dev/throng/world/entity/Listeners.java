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

    /** Puts off all calls until {@link #release}, so that they see several additions as one. Nothing may be removed meanwhile. */
    public void hold() {
        holds++;
    }

    public void release() {
        if (--holds == 0) {
            try {
                for (int i = 0; i < heldEntities.size(); i++) {
                    notify(heldListeners.get(i), heldEntities.get(i));
                }
            } finally {
                heldListeners.clear();
                heldEntities.clear();
            }
        }
    }

    public void notify(List<EntityListener> listeners, long entity) {
        if (listeners.isEmpty()) {
            return;
        } else if (holds > 0) {
            heldListeners.add(listeners);
            heldEntities.add(entity);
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
