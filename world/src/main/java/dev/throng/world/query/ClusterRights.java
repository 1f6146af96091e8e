package dev.throng.world.query;

import dev.throng.world.ComponentType;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Table;

/** What the holder of a cluster may do with it. */
public interface ClusterRights {
    /** Returns the type's store, or throws if the holder may not read it. */
    TypeStore toRead(ComponentType<?> type);

    /** Returns the type's store with the cluster marked as touched, or throws if the holder may not write it. */
    TypeStore toWrite(ComponentType<?> type, Table table, int word);

    /** Names the holder, for messages. */
    String holder();
}
