package dev.throng.world.engine;

import dev.throng.world.World;
import dev.throng.world.entity.Core;

/** Opens a world for the few tests that count internal work or break an invariant on purpose. */
public final class Cores {
    private Cores() {}

    public static Core of(World world) {
        return ((EntityOperations) world).core;
    }
}
