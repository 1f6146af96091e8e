package dev.throng.explorer.subject;

import dev.throng.store.History;
import dev.throng.store.Store;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import dev.throng.world.watch.Watch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The retained ticks of a store, as worlds that can be read. */
final class PastTicks {
    /** Two, since a page's other questions about one tick are still coming while it loads the next. */
    private static final int VIEWS_KEPT = 2;

    final Store store;
    private final Map<Long, World> views = new LinkedHashMap<>(4, 1, true);
    private @Nullable Long latest;

    PastTicks(Store store) {
        this.store = store;
    }

    List<Long> ticks() {
        return store.history().moments().stream()
                .map(History.Moment::tick)
                .distinct()
                .toList();
    }

    /** With no tick, it asks the one that was the latest when that was first wanted. */
    synchronized <T> T ask(@Nullable Long tick, Function<World, T> question) {
        Long wanted = tick == null ? latest : tick;
        World view = views.get(wanted);
        if (view == null) {
            while (views.size() >= VIEWS_KEPT) {
                Objects.requireNonNull(views.remove(views.keySet().iterator().next()))
                        .close();
            }
            WorldState state =
                    tick == null ? store.history().latest() : store.history().at(tick);
            latest = tick == null ? Long.valueOf(state.tick()) : latest;
            view = Watch.viewWithSpaces(state);
            views.put(state.tick(), view);
        }
        return question.apply(view);
    }

    synchronized void release() {
        views.values().forEach(World::close);
        views.clear();
    }
}
