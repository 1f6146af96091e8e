package dev.throng.spatial.layout;

import dev.throng.spatial.Structure;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;

/**
 * One level of a grid: equal cells, each holding the items whose centres are in it. Cells that follow each other along x
 * are adjacent in slot order, so a box covers one run per row.
 *
 * <p>A bounded level clamps coordinates to its edge. A hashed one has no edge: it winds its rows around a table like
 * thread around a ring, which keeps them runs and keeps nearby cells from colliding.
 */
final class GridLevel {
    private static final int FAR = 1 << 29;

    boolean hashed;
    /** Where this level's cells start in the grid's directory, and how many there are. */
    int base, cells;
    /** The greatest coordinate of a cell along each axis. */
    int lastX, lastY, lastZ;

    int strideY, strideZ;
    float cornerX, cornerY, cornerZ;
    float sizeX, sizeY, sizeZ;
    float scaleX, scaleY, scaleZ;
    /** The greatest half-size that belongs here. */
    float limit;
    /** No item here reaches farther than this from its centre. */
    float reachX, reachY, reachZ;

    int count;

    private int first;
    /** The corner, moved either way by the reach and by any rounding. That matters only within a bounded level. */
    private float leftX, leftY, rightX, rightY;

    /** Lays out the cells. A hashed level gets at least {@code buckets}. */
    void shape(Tuning tuning, double x, double y, double z, int buckets, boolean solid) {
        hashed = tuning.structure == Structure.HASH;
        cornerX = (float) tuning.corner[0];
        cornerY = (float) tuning.corner[1];
        cornerZ = (float) tuning.corner[2];
        sizeX = (float) x;
        sizeY = (float) y;
        sizeZ = (float) z;
        scaleX = CellNumbers.scale(x);
        scaleY = CellNumbers.scale(y);
        scaleZ = solid ? CellNumbers.scale(z) : 0;
        first = hashed ? -FAR : 0;
        if (hashed) {
            lastX = lastY = lastZ = FAR;
            cells = Integer.highestOneBit(2 * Math.max(8, buckets) - 1);
            int side = (int) (solid ? StrictMath.cbrt(cells / 9.0) : Math.sqrt(cells / 3.0));
            strideY = (3 * side + 2) | 1;
            strideZ = solid ? strideY * side + 2 * (strideY / 5) + 1 : 0;
        } else {
            lastX = last(tuning.extent[0], x);
            lastY = last(tuning.extent[1], y);
            lastZ = last(tuning.extent[2], z);
            strideY = lastX + 1;
            strideZ = strideY * (lastY + 1);
            cells = strideZ * (lastZ + 1);
        }
        reachX = reachY = reachZ = 0;
        count = 0;
        widen(0, 0, 0);
    }

    /** Reaches at least this far. */
    void widen(float x, float y, float z) {
        reachX = Math.max(reachX, x);
        reachY = Math.max(reachY, y);
        reachZ = Math.max(reachZ, z);
        leftX = cornerX + padX(reachX);
        leftY = cornerY + padY(reachY);
        rightX = cornerX - padX(reachX);
        rightY = cornerY - padY(reachY);
    }

    /** Adds to a distance along x whatever rounding can take from it within a bounded level. */
    float padX(float reach) {
        return pad(reach, cornerX, sizeX, lastX);
    }

    float padY(float reach) {
        return pad(reach, cornerY, sizeY, lastY);
    }

    float padZ(float reach) {
        return pad(reach, cornerZ, sizeZ, lastZ);
    }

    int column(float x) {
        return coordinate((x - cornerX) * scaleX, lastX);
    }

    int row(float y) {
        return coordinate((y - cornerY) * scaleY, lastY);
    }

    int slice(float z) {
        return coordinate((z - cornerZ) * scaleZ, lastZ);
    }

    /** Returns a cell's place in the directory. */
    int cell(int x, int y, int z) {
        int cell = x + y * strideY + z * strideZ;
        return base + (hashed ? cell & (cells - 1) : cell);
    }

    /** Returns the least centre of an item that reaches up to a value. */
    static float below(float value, float reach) {
        return value - (reach + (Math.abs(value) + reach) * Packed.SLACK);
    }

    /** Returns the greatest centre of an item that reaches down to a value. */
    static float above(float value, float reach) {
        return value + (reach + (Math.abs(value) + reach) * Packed.SLACK);
    }

    void findRuns(RangeScan scan, int[] starts, boolean solid) {
        float outer = scan.outer;
        int y0 = CellNumbers.of((scan.minY - outer - leftY) * scaleY, lastY);
        int y1 = CellNumbers.of((scan.maxY + outer - rightY) * scaleY, lastY);
        if (solid || hashed || y1 - y0 > 12) {
            findManyRuns(scan, starts, solid);
            return;
        }
        int at = base + y0 * strideY;
        int x0 = CellNumbers.of((scan.minX - outer - leftX) * scaleX, lastX);
        int x1 = CellNumbers.of((scan.maxX + outer - rightX) * scaleX, lastX);
        scan.addRows(starts, at + x0, x1 + 1 - x0, strideY, y1 + 1 - y0);
    }

    private void findManyRuns(RangeScan scan, int[] starts, boolean solid) {
        int x0 = column(below(scan.minX, reachX + scan.outer));
        int x1 = column(above(scan.maxX, reachX + scan.outer));
        int y0 = row(below(scan.minY, reachY + scan.outer));
        int y1 = row(above(scan.maxY, reachY + scan.outer));
        int z0 = solid ? slice(below(scan.minZ, reachZ + scan.outer)) : 0;
        int z1 = solid ? slice(above(scan.maxZ, reachZ + scan.outer)) : 0;
        long width = x1 - x0 + 1L;
        long sheet = width + (long) (y1 - y0) * strideY;
        long span = sheet + (long) (z1 - z0) * strideZ;
        if (span >= cells && (hashed || scan.outer == 0)) {
            scan.add(starts[base], starts[base + cells]);
            return;
        }
        boolean clips = scan.outer > 0 && scan.outer < 1e18f && (y1 - y0 > 12 || z1 - z0 > 6);
        boolean overlaps = hashed && ((y1 > y0 && width > strideY) || (z1 > z0 && sheet > strideZ));
        int start = cell(x0, y0, z0) - base;
        // What winds past the end of the table comes first in slot order.
        for (int at = start + span > cells ? start - cells : start; at <= start; at += cells) {
            if (overlaps) {
                addCells(scan, starts, at, at + (int) span);
                continue;
            }
            for (int z = z0; z <= z1; z++) {
                for (int y = y0; y <= y1; y++) {
                    int from = at + (y - y0) * strideY + (z - z0) * strideZ;
                    float chord = clips ? chord(scan, y, z, solid) : 0;
                    if (!clips) {
                        addCells(scan, starts, from, from + (int) width);
                    } else if (chord >= 0) {
                        int left = Math.max(x0, column(below(scan.minX, reachX + chord)));
                        int right = Math.min(x1, column(above(scan.maxX, reachX + chord)));
                        addCells(scan, starts, from + left - x0, from + right - x0 + 1);
                    }
                }
            }
        }
    }

    private void addCells(RangeScan scan, int[] starts, int from, int to) {
        int low = Math.max(from, 0);
        int high = Math.min(to, cells);
        if (low < high) {
            scan.join(starts[base + low], starts[base + high]);
        }
    }

    /** Returns how far the scan's radius reaches along a row, or NaN if it does not reach the row. */
    private float chord(RangeScan scan, int y, int z, boolean solid) {
        double dy = gap(y, lastY, cornerY, sizeY, reachY, scan.minY, scan.maxY);
        double dz = solid ? gap(z, lastZ, cornerZ, sizeZ, reachZ, scan.minZ, scan.maxZ) : 0;
        return (float) Math.sqrt((double) scan.outer * scan.outer - dy * dy - dz * dz);
    }

    private double gap(int cell, int last, double corner, double size, double reach, double min, double max) {
        double margin = reach + (Math.abs(corner) + (Math.abs(cell) + 1) * size + reach) * Packed.SLACK;
        double before = cell == first ? 0 : corner + cell * size - margin - max;
        double after = cell == last ? 0 : min - (corner + (cell + 1) * size + margin);
        return before > 0 ? before : after > 0 ? after : 0;
    }

    private int coordinate(float scaled, int last) {
        return hashed ? Math.max(-FAR, Math.min(FAR, (int) Math.floor(scaled))) : CellNumbers.of(scaled, last);
    }

    private static float pad(float reach, float corner, float size, int last) {
        return reach + (2 * reach + Math.abs(corner) + size * (last + 1)) * Packed.SLACK;
    }

    private static int last(double extent, double size) {
        return (int) Math.min(CellNumbers.LIMIT, Tuning.cellsAcross(extent, size)) - 1;
    }
}
