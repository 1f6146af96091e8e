package dev.throng.cluster;

import dev.throng.world.Component;
import dev.throng.world.Storage;

/** Sends an entity and its descendants to a zone when the tick ends. It arrives without this component. */
@Component(name = "cluster.Travel", storage = Storage.SPARSE)
public record Travel(String zone) {}
