package dev.throng.game.culling;

import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.game.order.KeyOrder;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.Wrapping;
import java.util.Objects;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The reusable result of culling: the entities whose shapes touch a camera's view, by layer and then by y. It grows as
 * needed, and then allocates nothing. One thread uses it at a time.
 */
public final class DrawList {
    private final Hits hits = new Hits();
    private final KeyOrder order = new KeyOrder();
    private final LongList entities = new LongList();
    private final IntList layers = new IntList();
    private final LongList depths = new LongList();
    private LongToIntFunction layerOf = entity -> 0;
    private DrawOrder drawOrder = DrawOrder.Y_RISING;
    private int culled;

    /** Makes an empty list, in which everything is on layer 0 and goes by {@link DrawOrder#Y_RISING}. */
    public DrawList() {}

    /** Gives later culls each entity's layer, such as {@code Sprite_.in(world)::layer}. Lower layers come first. */
    public DrawList layeredBy(LongToIntFunction layerOf) {
        this.layerOf = layerOf;
        return this;
    }

    /** Gives later culls their order within a layer. */
    public DrawList orderedBy(DrawOrder order) {
        drawOrder = order;
        return this;
    }

    /** Replaces its contents with what a camera sees of a space, and returns their number. */
    public int cull(SpatialView space, Viewpoint camera) {
        return cull(space, camera, null);
    }

    /** As {@link #cull(SpatialView, Viewpoint)}, for the items that pass a filter. */
    public int cull(SpatialView space, Viewpoint camera, @Nullable Filter filter) {
        return cull(space, camera, filter, layerOf);
    }

    int cull(SpatialView space, Viewpoint camera, @Nullable Filter filter, LongToIntFunction layerOf) {
        entities.clear();
        layers.clear();
        depths.clear();
        order.clear();
        culled = 0;
        return include(space, camera, filter, layerOf);
    }

    /** Sorts in what a camera sees of one more space, such as walls among creatures, and returns the new total. */
    public int include(SpatialView space, Viewpoint camera, @Nullable Filter filter) {
        return include(space, camera, filter, layerOf);
    }

    private int include(SpatialView space, Viewpoint camera, @Nullable Filter filter, LongToIntFunction layerOf) {
        culled += space.size() - space.find(camera.region(), filter, hits);
        Wrapping wrapping = space.wrapping();
        for (int i = 0; i < hits.size(); i++) {
            layers.add(layerOf.applyAsInt(hits.entity(i)));
            entities.add(hits.entity(i));
            depths.add(KeyOrder.keyOf(depth(i, camera.eye, wrapping)));
        }
        sort();
        return drawn();
    }

    private double depth(int hit, double[] eye, Wrapping wrapping) {
        return switch (drawOrder) {
            case Y_RISING -> wrapping.nearest(1, eye[1], hits.y(hit));
            case Y_FALLING -> -wrapping.nearest(1, eye[1], hits.y(hit));
            case FAR_FIRST -> -squaredDistance(hit, eye, wrapping);
            case NEAR_FIRST -> squaredDistance(hit, eye, wrapping);
        };
    }

    private double squaredDistance(int hit, double[] eye, Wrapping wrapping) {
        double x = wrapping.offsetX(eye[0], hits.x(hit));
        double y = wrapping.offsetY(eye[1], hits.y(hit));
        double z = wrapping.offsetZ(eye[2], hits.z(hit));
        return x * x + y * y + z * z;
    }

    /** Sorts by the least weighty key first. */
    private void sort() {
        order.clear();
        for (int i = 0; i < entities.size(); i++) {
            order.add(Handles.index(entities.get(i)));
        }
        order.sort();
        for (int rank = 0; rank < order.size(); rank++) {
            order.setKey(rank, depths.get(order.item(rank)));
        }
        order.sort();
        for (int rank = 0; rank < order.size(); rank++) {
            order.setKey(rank, layers.get(order.item(rank)));
        }
        order.sort();
    }

    /** Returns the number of entities to draw. */
    public int drawn() {
        return order.size();
    }

    /** Returns the number of the spaces' items that were left out, by the view or by a filter. */
    public int culled() {
        return culled;
    }

    /** Returns the entity to draw in a turn. For an index outside a world, that is the item's id. */
    public long entity(int turn) {
        return entities.get(order.item(Objects.checkIndex(turn, drawn())));
    }

    /** Returns its layer. */
    public int layer(int turn) {
        return layers.get(order.item(Objects.checkIndex(turn, drawn())));
    }

    @Override
    public String toString() {
        return drawn() + " drawn, " + culled + " culled";
    }
}
