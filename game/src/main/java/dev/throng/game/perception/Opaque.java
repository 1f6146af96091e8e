package dev.throng.game.perception;

import dev.throng.world.Component;

/** Marks an entity whose shape blocks lines of sight. Disable it to open a door. */
@Component(name = "game.Opaque")
public record Opaque() {}
