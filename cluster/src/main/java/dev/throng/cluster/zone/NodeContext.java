package dev.throng.cluster.zone;

import dev.throng.cluster.Zone;
import dev.throng.cluster.atlas.AtlasSpec;
import dev.throng.cluster.wire.Message;
import dev.throng.store.Store;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a node gives the zones that it runs.
 *
 * @param network sends a message towards its zone, and may lose it
 */
public record NodeContext(
        AtlasSpec atlas,
        String address,
        Function<Zone, Store> stores,
        Consumer<Message> network,
        int workers,
        int queueLimit) {}
