package dev.throng.world.engine;

import dev.throng.world.World;
import dev.throng.world.entity.EntityDirectory;

/** Opens a world for the few tests that count internal work or break an invariant on purpose. */
public final class Internals {
    private Internals() {}

    public static EntityDirectory directory(World world) {
        return ((EntityOperations) world).parts.directory;
    }
}
