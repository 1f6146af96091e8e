package dev.throng.models.wolfsheep;

import dev.throng.world.Component;
import dev.throng.world.Storage;

/** Marks a sheep. The two species have a table each. */
@Component(storage = Storage.TABLE)
public record Sheep() {}
