package dev.throng.spatial.shape;

import dev.throng.spatial.Diagnostics.QueryRecord.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape of a range query: a cover that kernels can test, and the exact shape inside it unless the cover is the shape. */
public class QueryShape {
    // Not an enum: every query sets the form, and storing a reference costs a barrier.
    private static final int BOX = 0, BALL = 1, RING = 2, CONE = 3, CONVEX = 4;

    public final RoundedBox cover = new RoundedBox();
    public int dimensions = 2;

    private int form = BALL;
    private double innerRadius;
    private @Nullable ExactShape exact;
    private @Nullable Cone cone;
    private @Nullable Convex convex;

    public void box(int dimensions, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        Checks.box(minX, minY, minZ, maxX, maxY, maxZ);
        cover.set(minX, minY, minZ, maxX, maxY, maxZ, 0);
        this.dimensions = dimensions;
        form = BOX;
    }

    public void ball(int dimensions, double x, double y, double z, double radius) {
        Checks.point(x, y, z);
        Checks.distance("radius", radius);
        cover.ball(x, y, z, radius);
        this.dimensions = dimensions;
        form = BALL;
    }

    public void ring(int dimensions, double x, double y, double z, double inner, double outer) {
        if (!(inner >= 0 && inner <= outer)) {
            throw Checks.bad("inner radius", inner, "a value from 0 to the outer radius, " + outer);
        }
        ball(dimensions, x, y, z, outer);
        innerRadius = inner;
        form = RING;
    }

    public void cone(
            int dimensions,
            double x,
            double y,
            double z,
            double radius,
            double dirX,
            double dirY,
            double dirZ,
            double halfAngle) {
        double length = Checks.direction(dirX, dirY, dirZ);
        if (!(halfAngle >= 0 && halfAngle <= (float) Math.PI)) {
            throw Checks.bad("half-angle", halfAngle, "radians from 0 to pi");
        }
        ball(dimensions, x, y, z, radius);
        if (halfAngle < Math.PI) {
            if (cone == null) {
                cone = new Cone();
            }
            cone.set(x, y, z, radius, dirX / length, dirY / length, dirZ / length, halfAngle);
            exact = cone;
            form = CONE;
        }
    }

    /** Takes x, y and z of each corner: of a polygon, or four around one face of a solid and then the four opposite. */
    public void convex(int dimensions, double[] corners, int count) {
        if (convex == null) {
            convex = new Convex();
        }
        convex.set(dimensions == 3, corners, count);
        cover.set(convex.bounds);
        this.dimensions = dimensions;
        exact = convex;
        form = CONVEX;
    }

    /** Takes another shape, and shares its exact part. */
    public void set(QueryShape other) {
        cover.set(other.cover);
        dimensions = other.dimensions;
        form = other.form;
        innerRadius = other.innerRadius;
        exact = other.exact;
    }

    /** Says whether the cover is the shape itself. */
    public boolean isCover() {
        return form == BOX || form == BALL;
    }

    public boolean touches(RoundedBox item) {
        if (!cover.isWithin(item, 0)) {
            return false;
        }
        if (form == RING) {
            return item.farthest(cover.minX, cover.minY, cover.minZ) >= innerRadius;
        }
        return isCover() || Objects.requireNonNull(exact).touches(item);
    }

    /** Returns what the shape is called. */
    public Shape shape() {
        boolean flat = dimensions == 2;
        return switch (form) {
            case BOX -> Shape.BOX;
            case BALL -> cover.radius == 0 ? Shape.POINT : flat ? Shape.CIRCLE : Shape.SPHERE;
            case RING -> Shape.RING;
            case CONE -> flat ? Shape.SECTOR : Shape.CONE;
            default -> flat ? Shape.POLYGON : Shape.FRUSTUM;
        };
    }

    private String name() {
        return shape().name().toLowerCase(Locale.ROOT);
    }

    /** Returns the numbers that a drawing of the shape needs. */
    public List<Double> values() {
        List<Double> values = new ArrayList<>();
        if (form == BOX) {
            Collections.addAll(values, cover.minX, cover.minY, cover.minZ, cover.maxX, cover.maxY, cover.maxZ);
        } else if (form != CONVEX) {
            Collections.addAll(values, cover.minX, cover.minY, cover.minZ, cover.radius);
        }
        if (form == RING) {
            values.add(innerRadius);
        } else if (!isCover()) {
            Objects.requireNonNull(exact).describe(values);
        }
        return List.copyOf(values);
    }

    @Override
    public String toString() {
        String min = Checks.format(cover.minX, cover.minY, cover.minZ);
        return form == BOX || form == CONVEX
                ? name() + " from " + min + " to " + Checks.format(cover.maxX, cover.maxY, cover.maxZ)
                : name() + " at " + min + " of radius " + cover.radius;
    }
}
