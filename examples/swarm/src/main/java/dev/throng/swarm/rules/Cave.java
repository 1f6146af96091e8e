package dev.throng.swarm.rules;

import dev.throng.collections.IntList;
import dev.throng.collections.Neighbours;
import dev.throng.game.grid.CellGrid;
import dev.throng.game.path.Caves;
import dev.throng.game.path.FlowField;
import dev.throng.game.path.TileMap;
import dev.throng.spatial.Angles;
import dev.throng.world.RandomStream;

/** The level: a clearing in the middle, and a tunnel from there to each hive. It follows from a seed and never changes. */
public final class Cave {
    public static final int SIZE = 160;
    public static final int HIVES = 8;
    /** How many steps from a hive its bugs stray. */
    public static final int TERRITORY = 17;

    static final float MIDDLE = SIZE / 2f + 0.5f;
    static final CellGrid GRID = CellGrid.covering(0, 0, SIZE, SIZE, 1);

    public final TileMap map;
    /** Leads to the nearest place where a hive began. */
    public final FlowField homeward;

    final IntList hiveTiles = new IntList();

    Cave(long seed) {
        map = Caves.generate(SIZE, SIZE, seed);
        RandomStream random = new RandomStream(seed);
        dig(MIDDLE, MIDDLE, 6);
        for (int hive = 0; hive < HIVES; hive++) {
            double angle = (hive + random.nextFloat(0, 0.4f)) * 2 * Math.PI / HIVES;
            int distance = hive % 2 == 0 ? 33 : 58;
            double x = MIDDLE;
            double y = MIDDLE;
            for (double out = 0; out <= distance; out += 0.5) {
                double bend = 3 * Angles.sin(out / 6 + hive) / (out + 4);
                x = MIDDLE + out * Angles.cos(angle + bend);
                y = MIDDLE + out * Angles.sin(angle + bend);
                dig(x, y, 1.5);
            }
            dig(x, y, 5.5);
            hiveTiles.add(map.index((int) x, (int) y));
        }
        homeward = new FlowField(map, Neighbours.EIGHT);
        homeward.compute(hiveTiles);
    }

    private void dig(double x, double y, double radius) {
        for (int row = (int) (y - radius); row <= y + radius; row++) {
            for (int column = (int) (x - radius); column <= x + radius; column++) {
                if (Vectors.length(column + 0.5 - x, row + 0.5 - y) <= radius) {
                    map.set(column, row, 1);
                }
            }
        }
    }
}
