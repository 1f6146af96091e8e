package dev.throng.spatial.search;

import dev.throng.spatial.Wrapping;
import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs the searches whose hits come in order of distance in a wrapping world. Each image of the point or the ray is ranked by itself.
 * An item keeps the least distance that any image gave it, and the best of all are among the best of that image.
 */
public final class WrappedRankedSearch {
    private final FilterConditions conditions;
    private final FoundHits found;
    private final Ranking ranking = new Ranking();
    private final NearestSearch nearest;
    private final Ray image = new Ray();
    private final CastSearch cast;
    private final Contacts contacts = new Contacts();
    private final Images images = new Images();
    private final RoundedBox point = new RoundedBox();
    private final RoundedBox item = new RoundedBox();
    private final double[] laps = new double[3];

    /** The start of the caller's ray, brought near the world, and its direction. */
    private final double[] start = new double[3];

    private final double[] direction = new double[3];

    // For each item that was found, by its position: its least distance; its slot, or the complement of that in the
    // second index;
    // and the three coordinates of the image's start.
    private final IdPositions seen = new IdPositions();
    private double[] distances = ArraySizes.NO_DOUBLES;
    private int[] slots = ArraySizes.NO_INTS;
    private double[] starts = ArraySizes.NO_DOUBLES;

    private Wrapping wrapping = Wrapping.NONE;
    private int wanted;
    private boolean any;

    /** No hit is farther than this. */
    private double bound;

    public WrappedRankedSearch(FilterConditions conditions, FoundHits found, Candidates candidates) {
        this.conditions = conditions;
        this.found = found;
        nearest = new NearestSearch(conditions, candidates, ranking);
        cast = new CastSearch(image, conditions, candidates, ranking);
    }

    private void begin(Wrapping wrapping, int wanted, double bound) {
        this.wrapping = wrapping;
        this.wanted = wanted;
        this.bound = bound;
        seen.clear();
    }

    /** Finds the {@code k} items in a ball that are nearest to its centre. */
    public void nearest(Wrapping wrapping, SearchedIndex one, @Nullable SearchedIndex two, RoundedBox ball, int k) {
        begin(wrapping, k, ball.radius);
        point.ball(wrapping.foldX(ball.minX), wrapping.foldY(ball.minY), wrapping.foldZ(ball.minZ), 0);
        if (k > 0) {
            rankNearest(one, two, point);
            point.radius = bound;
            int count = (int) images.find(wrapping, point, Images.largest(one, two));
            for (int number = 0; number < count; number++) {
                images.get(wrapping, number, point, laps, item);
                if (laps[0] != 0 || laps[1] != 0 || laps[2] != 0) {
                    rankNearest(one, two, item);
                }
            }
        }
        report(one, two == null ? one : two, false);
    }

    private void rankNearest(SearchedIndex one, @Nullable SearchedIndex two, RoundedBox from) {
        ranking.reset(wanted, bound);
        if (!conditions.excludes(one.items)) {
            nearest.search(one, false, from.minX, from.minY, from.minZ, wanted);
        }
        if (two != null && !conditions.excludes(two.items)) {
            nearest.search(two, true, from.minX, from.minY, from.minZ, wanted);
        }
        keepRanked();
    }

    /** Finds the first so many items that a ray strikes. With {@code any}, whichever it comes upon will do. */
    public void cast(
            Wrapping wrapping, SearchedIndex one, @Nullable SearchedIndex two, Ray ray, int most, boolean any) {
        image.set(ray);
        this.any = any;
        double lap = Wrapping.ENDLESS;
        int moving = 0;
        for (int axis = 0; axis < 3; axis++) {
            start[axis] = Images.nearWorld(wrapping, axis, axis == 0 ? ray.x : axis == 1 ? ray.y : ray.z);
            direction[axis] = axis == 0 ? ray.dirX : axis == 1 ? ray.dirY : ray.dirZ;
            lap = Math.min(lap, wrapping.size(axis) / Math.abs(direction[axis]));
            moving += direction[axis] == 0 ? 0 : 1;
        }
        // Along an axis, the second lap only repeats the first.
        begin(wrapping, most, Math.min(ray.length, lap * (moving == 1 ? 1 + Images.SLACK : Wrapping.MAX_LAPS)));
        castImages(one, two, 0, 0, bound);
        report(one, two == null ? one : two, !any);
    }

    /** Casts each image that a stretch of the ray has along this axis and the later ones, roughly in the ray's order. */
    private void castImages(SearchedIndex one, @Nullable SearchedIndex two, int axis, double from, double to) {
        if (axis == 3) {
            castImage(one, two, from, to);
            return;
        }
        laps[axis] = 0;
        if (!wrapping.wraps(axis)) {
            castImages(one, two, axis + 1, from, to);
            return;
        }
        double size = wrapping.size(axis);
        double speed = direction[axis];
        double carried = image.radius + (axis == 0 ? image.halfX : axis == 1 ? image.halfY : image.halfZ);
        double margin = Images.margin(size, carried + Images.largest(one, two));
        int step = speed < 0 ? -1 : 1;
        int first = (int) Math.floor((start[axis] + (speed == 0 ? 0 : speed * from) - step * margin) / size);
        int last = (int) Math.floor((start[axis] + (speed == 0 ? 0 : speed * to) + step * margin) / size);
        for (int lap = first; lap != last + step; lap += step) {
            double low = lap * size - margin - start[axis];
            double high = low + size + 2 * margin;
            double enters = speed == 0 ? from : Math.max(from, (speed < 0 ? high : low) / speed);
            double leaves = speed == 0 ? to : Math.min(to, (speed < 0 ? low : high) / speed);
            if (enters > bound || (any && seen.size() > 0)) {
                return;
            }
            laps[axis] = lap * size;
            castImages(one, two, axis + 1, enters, Math.max(enters, leaves));
        }
    }

    private void castImage(SearchedIndex one, @Nullable SearchedIndex two, double from, double to) {
        image.x = start[0] - laps[0];
        image.y = start[1] - laps[1];
        image.z = start[2] - laps[2];
        image.length = Math.min(to, bound);
        ranking.reset(wanted, bound);
        if (!conditions.excludes(one.items)) {
            cast.search(one, false, any, from);
        }
        if (two != null && !conditions.excludes(two.items)) {
            cast.search(two, true, any, from);
        }
        keepRanked();
    }

    private void keepRanked() {
        bound = ranking.bound;
        for (int i = 0; i < ranking.size; i++) {
            int known = seen.size();
            int position = seen.add(ranking.id(i));
            if (position == slots.length) {
                slots = ArraySizes.atLeast(slots, position + 1);
                distances = Arrays.copyOf(distances, slots.length);
                starts = Arrays.copyOf(starts, 3 * slots.length);
            }
            if (position == known || ranking.distances[i] < distances[position]) {
                distances[position] = ranking.distances[i];
                slots[position] = ranking.isFromSecond(i) ? ~ranking.slot(i) : ranking.slot(i);
                starts[3 * position] = image.x;
                starts[3 * position + 1] = image.y;
                starts[3 * position + 2] = image.z;
            }
        }
    }

    /** Ranks all that were found. The ranking's slots are then their positions. */
    private void report(SearchedIndex one, SearchedIndex two, boolean withContacts) {
        ranking.reset(wanted, bound);
        for (int position = 0; position < seen.size(); position++) {
            if (distances[position] <= ranking.bound) {
                ranking.offer(distances[position], seen.id(position), false, position);
            }
        }
        ranking.sort();
        if (withContacts) {
            contacts.begin(ranking.size);
        }
        for (int i = 0; i < ranking.size; i++) {
            int slot = slots[ranking.slot(i)];
            SearchedIndex index = slot < 0 ? two : one;
            slot = slot < 0 ? ~slot : slot;
            found.add(index, slot);
            if (withContacts) {
                contacts.strike(i, index.packed.load(slot, conditions.centres, item));
            }
        }
    }

    public double distance(int hit) {
        return ranking.distances[hit];
    }

    /** Returns one of the three coordinates of a hit's point, which lies inside the world, or of the three of its normal. */
    public double contact(int hit, int component) {
        int at = 3 * ranking.slot(hit);
        image.x = starts[at];
        image.y = starts[at + 1];
        image.z = starts[at + 2];
        double value = contacts.get(image, hit, component);
        return component < 3 ? wrapping.fold(component, value) : value;
    }
}
