package dev.throng.game.area;

import dev.throng.collections.DoubleList;
import dev.throng.collections.IntList;
import dev.throng.game.order.KeyOrder;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.Wrapping;
import dev.throng.world.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * A reusable query for a system's own explosions: whom one reaches, nearest first, how strongly and from where. A system
 * takes it as a {@link Scratch} parameter. {@link AreaEffects} does the same from components.
 *
 * <pre>{@code
 * blast.circle(space, x, y, 10, Falloff.LINEAR, null);
 * for (int i = 0; i < blast.size(); i++) {
 *     Damage_.send(commands, blast.entity(i), 50 * blast.strength(i));
 * }
 * }</pre>
 */
public final class Blast {
    private final Hits hits = new Hits();
    private final KeyOrder order = new KeyOrder();
    private final Filter ends = new Filter();

    /** The ranks in the order that are not shielded. */
    private final IntList reached = new IntList();

    private final DoubleList distances = new DoubleList();

    /** The x, y and z of each hit's centre, on the blast's side of any edge that wraps. */
    private final DoubleList centres = new DoubleList();

    private final double[] origin = new double[3];
    private double radius;
    private Falloff falloff = Falloff.NONE;

    /** Makes a blast that reaches nothing. */
    public Blast() {}

    /** Finds the items that touch a circle and pass a filter, if there is one, and returns their number. */
    public int circle(SpatialView space, double x, double y, double radius, Falloff falloff, @Nullable Filter filter) {
        space.circle(x, y, radius, filter, hits);
        return gather(space.wrapping(), x, y, 0, radius, falloff);
    }

    /** Finds the items that touch a sphere and pass a filter, if there is one, and returns their number. */
    public int sphere(
            SpatialView space, double x, double y, double z, double radius, Falloff falloff, @Nullable Filter filter) {
        space.sphere(x, y, z, radius, filter, hits);
        return gather(space.wrapping(), x, y, z, radius, falloff);
    }

    private int gather(Wrapping wrapping, double x, double y, double z, double radius, Falloff falloff) {
        origin[0] = x;
        origin[1] = y;
        origin[2] = z;
        this.radius = radius;
        this.falloff = falloff;
        order.clear();
        reached.clear();
        distances.clear();
        centres.clear();
        for (int hit = 0; hit < hits.size(); hit++) {
            // The space has said that it is within the radius, whatever rounding makes of it here.
            distances.add(Math.min(radius, hits.distance(hit)));
            centres.add(wrapping.nearest(0, x, hits.x(hit)));
            centres.add(wrapping.nearest(1, y, hits.y(hit)));
            centres.add(wrapping.nearest(2, z, hits.z(hit)));
            order.add(KeyOrder.keyOf((float) distances.last(), hits.id(hit)));
        }
        order.sort();
        for (int rank = 0; rank < order.size(); rank++) {
            reached.add(order.item(rank));
        }
        return size();
    }

    /** Drops the items whose centre is hidden from the blast's by another item of a space, and returns how many are left. */
    public int shieldBy(SpatialView walls) {
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            if (walls.lineOfSight(
                    origin[0],
                    origin[1],
                    origin[2],
                    centre(i, 0),
                    centre(i, 1),
                    centre(i, 2),
                    ends.except(entity(i)))) {
                reached.set(kept++, reached.get(i));
            }
        }
        reached.truncate(kept);
        return kept;
    }

    /** Returns the number of items reached. */
    public int size() {
        return reached.size();
    }

    /** Returns an item's entity. */
    public long entity(int i) {
        return hits.entity(reached.get(i));
    }

    /** Returns the distance from the blast's centre to an item's shape. */
    public double distance(int i) {
        return distances.get(reached.get(i));
    }

    /** Returns what the falloff leaves at that distance, from 0 to 1. */
    public float strength(int i) {
        return (float) falloff.at(distance(i), radius);
    }

    /** Returns the x of the unit vector from the blast's centre to an item's, which is zero where they coincide. */
    public float directionX(int i) {
        return direction(i, 0);
    }

    /** Returns the y of that vector. */
    public float directionY(int i) {
        return direction(i, 1);
    }

    /** Returns the z of that vector. */
    public float directionZ(int i) {
        return direction(i, 2);
    }

    private double centre(int i, int axis) {
        return centres.get(3 * reached.get(i) + axis);
    }

    private float direction(int i, int along) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double offset = centre(i, axis) - origin[axis];
            squared += offset * offset;
        }
        return squared > 0 ? (float) ((centre(i, along) - origin[along]) / Math.sqrt(squared)) : 0;
    }
}
