package dev.throng.models.wolfsheep;

import dev.throng.world.Component;
import dev.throng.world.Storage;

/** Marks a wolf. */
@Component(storage = Storage.TABLE)
public record Wolf() {}
