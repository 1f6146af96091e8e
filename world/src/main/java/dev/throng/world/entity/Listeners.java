package dev.throng.world.entity;

import dev.throng.world.EntityListener;
import dev.throng.world.World;
import dev.throng.world.misuse.AccessGuard;
import java.util.List;
import java.util.function.Supplier;

/** Calls a program's listeners, with the world open for reading only. */
public final class Listeners {
    private final AccessGuard guard;
    private final Supplier<World> world;

    public Listeners(AccessGuard guard, Supplier<World> world) {
        this.guard = guard;
        this.world = world;
    }

    public void notify(List<EntityListener> listeners, long entity) {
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
