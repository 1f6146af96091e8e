package dev.throng.game.path;

import java.util.Random;

/** Makes levels from a seed, for prototypes, tests and benchmarks. */
public final class Caves {
    private static final int WALL_PERCENT = 46;
    private static final int ROUNDS = 5;

    private Caves() {}

    /**
     * Returns a cave in which every open tile costs 1 and can be reached from every other. At least one tile is open,
     * and the same arguments give the same cave on every JVM.
     */
    public static TileMap generate(int width, int height, long seed) {
        byte[] open = TileMap.allOpen(width, height);
        Random random = new Random(seed);
        for (int cell = 0; cell < open.length; cell++) {
            open[cell] = (byte) (random.nextInt(100) < WALL_PERCENT ? 0 : 1);
        }
        for (int round = 0; round < ROUNDS; round++) {
            open = smooth(open, width, height);
        }
        open[height / 2 * width + width / 2] = 1;
        Regions regions = new Regions(new TileMap(width, height, open.clone()));
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                open[y * width + x] = (byte) (regions.at(x, y) == regions.largest() ? 1 : 0);
            }
        }
        return new TileMap(width, height, open);
    }

    /** Gives each tile the state of most of the 3 x 3 around it, and walls in the edge. */
    private static byte[] smooth(byte[] open, int width, int height) {
        byte[] next = new byte[open.length];
        for (int y = 1; y < height - 1; y++) {
            for (int cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
                int count = 0;
                for (int middle = cell - width; middle <= cell + width; middle += width) {
                    count += open[middle - 1] + open[middle] + open[middle + 1];
                }
                next[cell] = (byte) (count >= 5 ? 1 : 0);
            }
        }
        return next;
    }
}
