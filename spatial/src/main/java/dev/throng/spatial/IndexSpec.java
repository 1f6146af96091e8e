package dev.throng.spatial;

import dev.throng.spatial.engine.ScratchItem;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Describes an index: its items and, for an expert, its structure. A spec is immutable, so many indexes can share one.
 * What is not set is worked out from the items. A setting that the structure has no use for is ignored.
 *
 * <pre>{@code
 * IndexSpec.boxes()
 * IndexSpec.circles().dimensions(3).precision(Precision.DOUBLE)
 * IndexSpec.points().structure(Structure.GRID).cellSize(16).bounds(0, 0, 4096, 4096)
 * }</pre>
 */
@IndexSpec.CheckReturnValue
public final class IndexSpec {
    /** The most cells that the bounds and the cell size of a grid may ask for. */
    public static final int MAX_CELLS = 1 << 26;

    /** The most levels of a multi-resolution grid. */
    public static final int MAX_LEVELS = 12;

    /** The greatest depth of a tree. */
    public static final int MAX_DEPTH = 64;

    // Written only on a fresh copy, before it is returned.
    private ItemShape shape = ItemShape.POINT;
    private int dimensions = 2;
    private Precision precision = Precision.FLOAT;
    private Wrapping wrapping = Wrapping.NONE;
    private Structure structure = Structure.AUTO;
    private Kernel kernel = Kernel.AUTO;
    private List<Double> levelSizes = List.of();
    private List<Double> origin = List.of();
    private List<Double> farCorner = List.of();
    private int leafCapacity = 32;
    private int maxDepth = 48;
    private double looseness = 2;
    private int sweepAxes = 2;

    /** To drop a changed copy is a mistake. Linters go by the simple name, so this module can do without {@code collections}. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface CheckReturnValue {}

    private IndexSpec() {}

    /** Describes a 2D {@code float} index of items of this shape. */
    public static IndexSpec of(ItemShape shape) {
        return new IndexSpec().shape(shape);
    }

    /** Describes a 2D {@code float} index of points. */
    public static IndexSpec points() {
        return of(ItemShape.POINT);
    }

    /** Describes a 2D {@code float} index of boxes. */
    public static IndexSpec boxes() {
        return of(ItemShape.BOX);
    }

    /** Describes a 2D {@code float} index of circles. */
    public static IndexSpec circles() {
        return of(ItemShape.CIRCLE);
    }

    /** Describes a 3D {@code float} index of spheres. */
    public static IndexSpec spheres() {
        return circles().dimensions(3);
    }

    /** Sets the shape of the items. */
    public IndexSpec shape(ItemShape shape) {
        return with(copy -> copy.shape = Objects.requireNonNull(shape, "shape"));
    }

    /** Returns the shape of the items. */
    public ItemShape shape() {
        return shape;
    }

    /** Sets the number of dimensions, 2 or 3. */
    public IndexSpec dimensions(int dimensions) {
        checkRange("number of dimensions", dimensions, 2, 3);
        return with(copy -> copy.dimensions = dimensions);
    }

    /** Returns 2 or 3. */
    public int dimensions() {
        return dimensions;
    }

    /** Sets the type in which items are stored. */
    public IndexSpec precision(Precision precision) {
        return with(copy -> copy.precision = Objects.requireNonNull(precision, "precision"));
    }

    /** Returns the type in which items are stored. */
    public Precision precision() {
        return precision;
    }

    /** Joins the edges, so that x runs from 0 up to a width and y up to a height. Positions are taken modulo these. */
    public IndexSpec wrapping(double width, double height) {
        return wrapping(new Wrapping(width, height));
    }

    /** Joins the edges along any of the axes. */
    public IndexSpec wrapping(Wrapping wrapping) {
        return with(copy -> copy.wrapping = Objects.requireNonNull(wrapping, "wrapping"));
    }

    /** Returns the sizes at which the edges join. */
    public Wrapping wrapping() {
        return wrapping;
    }

    /** Picks the structure. The default is {@link Structure#AUTO}. */
    public IndexSpec structure(Structure structure) {
        return with(copy -> copy.structure = Objects.requireNonNull(structure, "structure"));
    }

    /** Returns the structure asked for. */
    public Structure structure() {
        return structure;
    }

    /** Picks the kernel. Making an index fails if it is not available. The default is {@link Kernel#AUTO}. */
    public IndexSpec kernel(Kernel kernel) {
        return with(copy -> copy.kernel = Objects.requireNonNull(kernel, "kernel"));
    }

    /** Returns the kernel asked for. */
    public Kernel kernel() {
        return kernel;
    }

    /** Sets the side of a cell: of a grid, a hash, the finest level of several, or the height of a sweep's strip. */
    public IndexSpec cellSize(double size) {
        return levelSizes(size);
    }

    /** Sets the cell size of each level of a multi-resolution grid, from the finest up. */
    public IndexSpec levelSizes(double... sizes) {
        checkRange("number of levels", sizes.length, 1, MAX_LEVELS);
        for (int i = 0; i < sizes.length; i++) {
            checkRange("cell size", sizes[i], 1e-30, 1e30);
            if (i > 0 && sizes[i] <= sizes[i - 1]) {
                throw new IllegalArgumentException(
                        "The level sizes are " + Arrays.toString(sizes) + ". Give them from the smallest up.");
            }
        }
        return with(copy -> copy.levelSizes = Arrays.stream(sizes).boxed().toList());
    }

    /** Returns the cell sizes that were set, from the finest up, or none. */
    public List<Double> levelSizes() {
        return levelSizes;
    }

    /** Sets the lowest corner of cell (0, 0), and leaves the extent to the items. */
    public IndexSpec origin(double x, double y) {
        return origin(x, y, 0);
    }

    /** Sets the lowest corner of cell (0, 0, 0), and leaves the extent to the items. */
    public IndexSpec origin(double x, double y, double z) {
        List<Double> corner = corner(x, y, z);
        return with(copy -> {
            copy.origin = corner;
            copy.farCorner = List.of();
        });
    }

    /** Returns x, y and z of the origin, or nothing if neither it nor the bounds were set. */
    public List<Double> origin() {
        return origin;
    }

    /** Sets the area that a grid or a quadtree divides. Items outside it are still found. */
    public IndexSpec bounds(double minX, double minY, double maxX, double maxY) {
        return bounds(minX, minY, 0, maxX, maxY, 0);
    }

    /** Sets the volume that a grid or an octree divides. Items outside it are still found. */
    public IndexSpec bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        ScratchItem.checkBox(minX, minY, minZ, maxX, maxY, maxZ);
        List<Double> corner = corner(maxX, maxY, maxZ);
        return origin(minX, minY, minZ).with(copy -> copy.farCorner = corner);
    }

    /** Returns x, y and z of the highest corner of the bounds, or nothing if they were not set. */
    public List<Double> farCorner() {
        return farCorner;
    }

    /** Sets how many items a node of a tree holds before it splits. The default is 32. */
    public IndexSpec leafCapacity(int capacity) {
        checkRange("leaf capacity", capacity, 1, 1 << 20);
        return with(copy -> copy.leafCapacity = capacity);
    }

    /** Returns how many items a node of a tree holds before it splits. */
    public int leafCapacity() {
        return leafCapacity;
    }

    /** Sets the depth at which nodes stop splitting. The root's is 0, and the default is 48. */
    public IndexSpec maxDepth(int depth) {
        checkRange("depth", depth, 0, MAX_DEPTH);
        return with(copy -> copy.maxDepth = depth);
    }

    /** Returns the depth at which nodes stop splitting. */
    public int maxDepth() {
        return maxDepth;
    }

    /** Sets the side of a loose quadtree's node, as a multiple of a strict one's. The default is 2. */
    public IndexSpec looseness(double factor) {
        checkRange("looseness", factor, 1.0, 8.0);
        return with(copy -> copy.looseness = factor);
    }

    /** Returns the side of a loose quadtree's node, as a multiple of a strict one's. */
    public double looseness() {
        return looseness;
    }

    /** Sets whether sweep-and-prune sorts along x alone (1) or also cuts y into strips (2, the default). */
    public IndexSpec sweepAxes(int axes) {
        checkRange("number of sweep axes", axes, 1, 2);
        return with(copy -> copy.sweepAxes = axes);
    }

    /** Returns the number of axes that sweep-and-prune uses. */
    public int sweepAxes() {
        return sweepAxes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof IndexSpec spec && settings().equals(spec.settings()));
    }

    @Override
    public int hashCode() {
        return settings().hashCode();
    }

    @Override
    public String toString() {
        return structure + " of " + dimensions + "D " + precision + " " + shape + " items, " + kernel + " kernel";
    }

    private List<Object> settings() {
        return List.of(
                shape,
                dimensions,
                precision,
                wrapping,
                structure,
                kernel,
                levelSizes,
                origin,
                farCorner,
                leafCapacity,
                maxDepth,
                looseness,
                sweepAxes);
    }

    private IndexSpec with(Consumer<IndexSpec> change) {
        IndexSpec copy = new IndexSpec();
        copy.shape = shape;
        copy.dimensions = dimensions;
        copy.precision = precision;
        copy.wrapping = wrapping;
        copy.structure = structure;
        copy.kernel = kernel;
        copy.levelSizes = levelSizes;
        copy.origin = origin;
        copy.farCorner = farCorner;
        copy.leafCapacity = leafCapacity;
        copy.maxDepth = maxDepth;
        copy.looseness = looseness;
        copy.sweepAxes = sweepAxes;
        change.accept(copy);
        if (copy.dimensions == 2 && copy.wrapping.wraps(2)) {
            throw new IllegalArgumentException("A 2D index has no z that could wrap. Call dimensions(3) first.");
        }
        return copy;
    }

    private static List<Double> corner(double x, double y, double z) {
        List<Double> corner = List.of(x, y, z);
        corner.forEach(value -> checkRange("coordinate of a corner", value, -1e37, 1e37));
        return corner;
    }

    private static <T extends Comparable<T>> void checkRange(String name, T value, T min, T max) {
        if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
            throw new IllegalArgumentException(
                    "The " + name + " is " + value + ". Use a value from " + min + " to " + max + ".");
        }
    }
}
