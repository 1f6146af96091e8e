package dev.throng.spatial.search;

import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.shape.Body;
import dev.throng.spatial.shape.Ray;

/** The points and normals of a cast's hits. Few callers read them, so each is worked out only when asked for. */
final class Contacts {
    private static final int VALUES_A_BODY = 7;

    /** The shape of each hit as it was at the cast, since the item may move afterwards. */
    private double[] struck = Capacity.NO_DOUBLES;

    private final Body body = new Body();
    private final double[] contact = new double[6];
    /** The hit that {@link #contact} is for, or -1. */
    private int contacted;

    void begin(int hits) {
        contacted = -1;
        if (struck.length < VALUES_A_BODY * hits) {
            struck = new double[Capacity.ample(VALUES_A_BODY * hits)];
        }
    }

    void strike(int hit, Body shape) {
        shape.store(struck, VALUES_A_BODY * hit);
    }

    /** Returns one of the three coordinates of a hit's point, or of the three of its normal. */
    double get(Ray ray, int hit, int component) {
        if (contacted != hit) {
            int at = VALUES_A_BODY * hit;
            contacted = hit;
            body.set(
                    struck[at],
                    struck[at + 1],
                    struck[at + 2],
                    struck[at + 3],
                    struck[at + 4],
                    struck[at + 5],
                    struck[at + 6]);
            ray.contact(body, contact);
        }
        return contact[component];
    }
}
