package dev.throng.explorer.map;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a page wants drawn.
 *
 * @param tick a retained tick, or null for the present
 * @param dense whether the last frame had too many members for dots, which saves counting them first
 * @param urgent whether the user has changed the view and is waiting, so that it does not wait for the budget
 * @param components colour an entity by the first that it has, unless there is a field
 */
public record MapRequest(
        @Nullable Long tick,
        String space,
        int realm,
        Viewport view,
        boolean dense,
        boolean urgent,
        List<String> components,
        @Nullable FieldName field,
        Set<Overlay> overlays,
        @Nullable DraggedQuery probe,
        @Nullable String selected) {

    record FieldName(String type, String field) {}

    enum Overlay {
        OTHERS,
        CELLS,
        CONTACTS,
        SIGHT,
        QUERIES
    }

    public MapRequest {
        if (space == null || view == null || components == null || overlays == null) {
            throw new IllegalArgumentException("A map needs a space, a view, components and overlays.");
        }
    }
}
