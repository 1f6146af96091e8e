package dev.throng.game.path;

import dev.throng.collections.IntList;
import dev.throng.collections.IntRing;
import dev.throng.collections.WhenFull;
import java.util.Arrays;
import java.util.Objects;

/**
 * The connected parts of a map, which say in constant time whether a path exists. No path cuts a corner, so they are the
 * same for four neighbours and for eight. They are numbered from 0, in order of their first tiles, and take 4 bytes a
 * tile.
 *
 * <p>{@link #connected} follows the map: the first call after an edit finds the regions again. That numbers them anew, so
 * after an edit the methods that take or give numbers throw an {@link IllegalStateException} until {@link #refresh}. Any
 * number of threads may read regions while none changes the map.
 */
public final class Regions {
    /** The region of a wall. */
    public static final int NONE = -1;

    private final TileMap map;
    private final int[] regions;
    private final IntList sizes = new IntList();
    private final IntRing queue = new IntRing(64, WhenFull.GROW);
    private int largest;
    private final MapFollower follower;

    /** Finds the regions of a map. */
    public Regions(TileMap map) {
        this.map = map;
        regions = new int[map.cellCount()];
        follower = new MapFollower(map, this::find);
        follower.restart();
    }

    /** Numbers the regions anew if the map has changed since the last call, and says whether it had. */
    public boolean refresh() {
        return follower.refresh();
    }

    private void requireNumbers() {
        if (!follower.isReported()) {
            throw new IllegalStateException(
                    "The map has changed since its regions were numbered. Call refresh(), and ask"
                            + " for the numbers again. To edit a map by its regions, collect their cells first.");
        }
    }

    /** Returns the number of regions. */
    public int count() {
        requireNumbers();
        return sizes.size();
    }

    /** Returns the region of a tile, or {@link #NONE} for a wall or a tile outside the map. */
    public int at(int x, int y) {
        requireNumbers();
        return regionAt(x, y);
    }

    private int regionAt(int x, int y) {
        return map.contains(x, y) ? regions[y * map.width() + x] : NONE;
    }

    /** Says whether there is a path between two tiles. */
    public boolean connected(int x, int y, int otherX, int otherY) {
        follower.follow();
        int region = regionAt(x, y);
        return region != NONE && region == regionAt(otherX, otherY);
    }

    /** Returns the number of tiles in a region. */
    public int size(int region) {
        requireNumbers();
        return sizes.get(region);
    }

    /** Returns the first of the regions with the most tiles, or {@link #NONE} if the map is all wall. */
    public int largest() {
        requireNumbers();
        return largest;
    }

    /** Replaces the list's values with the {@linkplain TileMap#index flat indexes} of a region's tiles, lowest first. */
    public void cells(int region, IntList out) {
        Objects.checkIndex(region, count());
        out.clear();
        out.ensureCapacity(size(region));
        for (int cell = 0; cell < regions.length; cell++) {
            if (regions[cell] == region) {
                out.add(cell);
            }
        }
    }

    private void find() {
        Arrays.fill(regions, NONE);
        sizes.clear();
        largest = NONE;
        for (int cell = 0; cell < regions.length; cell++) {
            if (regions[cell] == NONE && map.costAt(cell) != TileMap.WALL) {
                int region = sizes.size();
                sizes.add(flood(cell, region));
                if (largest == NONE || sizes.get(region) > sizes.get(largest)) {
                    largest = region;
                }
            }
        }
    }

    private int flood(int first, int region) {
        int size = 0;
        regions[first] = region;
        queue.add(first);
        while (!queue.isEmpty()) {
            int cell = queue.removeOldest();
            size++;
            for (int step = 0; step < Steps.FIRST_DIAGONAL; step++) {
                int next = cell + Steps.dy(step) * map.width() + Steps.dx(step);
                if ((map.legalSteps(cell) & (1 << step)) != 0 && regions[next] == NONE) {
                    regions[next] = region;
                    queue.add(next);
                }
            }
        }
        return size;
    }
}
