package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;

/** The points and normals of a cast's hits. Few callers read them, so each is worked out only when asked for. */
final class Contacts {
    private static final int VALUES_A_SHAPE = 7;

    /** The shape of each hit as it was at the cast, since the item may move afterwards. */
    private double[] struck = ArraySizes.NO_DOUBLES;

    private final RoundedBox item = new RoundedBox();
    private final double[] contact = new double[6];
    /** The hit that {@link #contact} is for, or -1. */
    private int contacted;

    void begin(int hits) {
        contacted = -1;
        if (struck.length < VALUES_A_SHAPE * hits) {
            struck = new double[ArraySizes.ample(VALUES_A_SHAPE * hits)];
        }
    }

    void strike(int hit, RoundedBox shape) {
        shape.store(struck, VALUES_A_SHAPE * hit);
    }

    /** Returns one of the three coordinates of a hit's point, or of the three of its normal. */
    double get(Ray ray, int hit, int component) {
        if (contacted != hit) {
            int at = VALUES_A_SHAPE * hit;
            contacted = hit;
            item.set(
                    struck[at],
                    struck[at + 1],
                    struck[at + 2],
                    struck[at + 3],
                    struck[at + 4],
                    struck[at + 5],
                    struck[at + 6]);
            ray.contact(item, contact);
        }
        return contact[component];
    }
}
