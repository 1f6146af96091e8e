package dev.throng.spatial.search;

import dev.throng.spatial.Wrapping;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.QueryShape;
import dev.throng.spatial.shape.RoundedBox;
import org.jspecify.annotations.Nullable;

/** Collects or counts the items that touch a shape which reaches over an edge of a wrapping world, image by image. */
public final class WrappedRangeSearch {
    /** Only a polygon or a frustum can have more than a few. */
    private static final int MOST_IMAGES = 1 << 20;

    private final QueryShape shape;
    private final FilterConditions conditions;
    private final FoundHits found;
    private final Image image = new Image();
    private final RangeSearch range;
    private final Images images = new Images();
    private final IdPositions seen = new IdPositions();

    /** The shape's cover, brought near the world. */
    private final RoundedBox cover = new RoundedBox();

    /** How far the cover was moved for that, and how much further for the present image. */
    private final double[] base = new double[3];

    private final double[] laps = new double[3];
    private Wrapping wrapping = Wrapping.NONE;

    public WrappedRangeSearch(QueryShape shape, FilterConditions conditions, FoundHits found, Candidates candidates) {
        this.shape = shape;
        this.conditions = conditions;
        this.found = found;
        range = new RangeSearch(image, conditions, found, candidates);
    }

    /** Says whether a shape lies so far from the edges that the plain search will do. The benchmark wrapping holds this. */
    public static boolean isClearOfEdges(
            Wrapping wrapping, RoundedBox cover, SearchedIndex one, @Nullable SearchedIndex two) {
        double reach = cover.radius + Images.largest(one, two);
        return isInside(cover.minX - reach, cover.maxX + reach, wrapping.width())
                && isInside(cover.minY - reach, cover.maxY + reach, wrapping.height())
                && isInside(cover.minZ - reach, cover.maxZ + reach, wrapping.depth());
    }

    private static boolean isInside(double min, double max, double size) {
        return size == Wrapping.ENDLESS || (min > size * Images.SLACK && max < size * (1 - Images.SLACK));
    }

    public void collect(Wrapping wrapping, SearchedIndex one, @Nullable SearchedIndex two) {
        int count = findImages(wrapping, one, two);
        collect(one, count, Integer.MAX_VALUE);
        collect(two, count, Integer.MAX_VALUE);
    }

    /** Counts the hits, but may stop once there are {@code enough}. */
    public int count(Wrapping wrapping, SearchedIndex one, @Nullable SearchedIndex two, int enough) {
        int count = findImages(wrapping, one, two);
        int counted = count(one, count, enough);
        return counted >= enough ? counted : counted + count(two, count, enough - counted);
    }

    private int count(@Nullable SearchedIndex index, int imageCount, int enough) {
        int counted = 0;
        if (images.overlap && enough > 1) {
            collect(index, imageCount, enough);
            counted = found.size;
            found.size = 0;
        } else if (index != null && !conditions.excludes(index.items)) {
            for (int number = 0; number < imageCount && counted < enough; number++) {
                images.get(wrapping, number, cover, laps, image.cover);
                counted += range.count(index, enough - counted);
            }
        }
        return counted;
    }

    private void collect(@Nullable SearchedIndex index, int imageCount, int enough) {
        if (index == null || conditions.excludes(index.items)) {
            return;
        }
        if (seen.size() > 0) {
            seen.clear();
        }
        for (int number = 0; number < imageCount && seen.size() < Math.min(enough, index.items.size()); number++) {
            int from = found.size;
            images.get(wrapping, number, cover, laps, image.cover);
            range.collect(index);
            if (images.overlap) {
                dropRepeated(from);
            }
        }
    }

    private void dropRepeated(int from) {
        int kept = from;
        for (int hit = from; hit < found.size; hit++) {
            int known = seen.size();
            if (seen.add(found.ids[hit]) == known) {
                found.move(hit, kept++);
            }
        }
        found.size = kept;
    }

    private int findImages(Wrapping wrapping, SearchedIndex one, @Nullable SearchedIndex two) {
        this.wrapping = wrapping;
        image.set(shape);
        cover.set(shape.cover);
        for (int axis = 0; axis < 3; axis++) {
            double min = cover.min(axis);
            double extent = cover.max(axis) - min;
            double near = Images.nearWorld(wrapping, axis, min);
            base[axis] = min - near;
            if (wrapping.wraps(axis) && shape.isCover() && !(extent < wrapping.size(axis))) {
                cover.setAlong(axis, 0, wrapping.size(axis));
            } else if (near != min) {
                cover.setAlong(axis, near, near + extent);
            }
        }
        double count = images.find(wrapping, isCentred() ? withinHalfALap() : cover, Images.largest(one, two));
        if (count > MOST_IMAGES) {
            throw Checks.bad(
                    "shape", shape + ", which covers the wrapping world more than a million times", "a smaller one");
        }
        return (int) count;
    }

    /** A ring, a sector and a cone measure from their centre by the shortest way, and so end half a lap from it. */
    private boolean isCentred() {
        return !shape.isCover() && cover.coreIsPoint();
    }

    private RoundedBox withinHalfALap() {
        image.cover.radius = 0;
        for (int axis = 0; axis < 3; axis++) {
            double reach = Math.min(cover.radius, wrapping.size(axis) / 2);
            image.cover.setAlong(axis, cover.min(axis) - reach, cover.min(axis) + reach);
        }
        return image.cover;
    }

    /** One image. An exact shape may be shared between threads, so the item is moved to meet it. */
    private final class Image extends QueryShape {
        @Override
        public boolean touches(RoundedBox item) {
            if (!cover.isWithin(item, 0)) {
                return false;
            } else if (isCover()) {
                return true;
            }
            for (int axis = 0; axis < 3 && isCentred(); axis++) {
                double from = cover.min(axis);
                double size = wrapping.size(axis);
                if (RoundedBox.gap(from, item.min(axis), item.max(axis)) - item.radius > size / 2
                        || Math.abs(item.centre(axis) - from) > size) {
                    return false;
                }
            }
            return shape.touches(item.move(base[0] + laps[0], base[1] + laps[1], base[2] + laps[2]));
        }
    }
}
