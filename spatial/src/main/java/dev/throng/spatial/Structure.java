package dev.throng.spatial;

/** How an index arranges its items. All structures give the same answers, at different speeds and in different orders. */
public enum Structure {
    /** Picks among the others from the items, and picks again when they change. */
    AUTO,
    /** Tests every item. Best for a few dozen. */
    SCAN,
    /** One level of equal cells. Items outside its bounds are filed in the cells at its edge. */
    GRID,
    /** Equal cells without bounds, folded into a table whose size follows the number of items. */
    HASH,
    /** Grids of growing cell size, each holding the items whose size suits it. */
    MULTI_GRID,
    /** A quadtree, or in 3D an octree, in which an item stays in the smallest node that holds it whole. */
    QUADTREE,
    /** A quadtree or octree whose nodes overlap, so that small items sink past the borders between nodes. */
    LOOSE_QUADTREE,
    /** A binary tree that halves its items along their widest axis. */
    KD_TREE,
    /** Items sorted along x, in one strip or in several along y. Cheap to keep while they stay nearly sorted. */
    SWEEP_AND_PRUNE,
    /** A packed bounding-volume tree. Slowest to build, and best for static geometry of mixed sizes. */
    BVH
}
