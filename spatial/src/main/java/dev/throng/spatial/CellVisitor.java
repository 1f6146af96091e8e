package dev.throng.spatial;

/** Receives the cells of a grid, the nodes of a tree or the strips of a sweep, for drawing them. */
@FunctionalInterface
public interface CellVisitor {
    /**
     * Takes one cell or node. In 2D, z is 0.
     *
     * @param level a grid's level, from the finest, or a node's depth
     * @param items how many items are filed right here, and not further down
     */
    void visit(int level, double minX, double minY, double minZ, double maxX, double maxY, double maxZ, int items);
}
