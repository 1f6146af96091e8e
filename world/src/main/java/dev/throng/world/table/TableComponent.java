package dev.throng.world.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a table needs to know of a component that it holds. */
public interface TableComponent {
    /** Returns its position among the world's components. */
    int id();

    String name();

    /** Returns the layers whose rows move with the entity. */
    List<Layer> layers();

    /** Says whether something compares its values with a second copy. */
    boolean isWatched();

    /** Returns the layer that equals the first after a sync, if it has one. */
    @Nullable
    Layer syncedCopy();
}
