package dev.throng.game.path;

import dev.throng.collections.Neighbours;

/** A* on a tile map with any costs, by four or eight neighbours. It takes 8 bytes a tile. */
public final class AStar extends TileSearch {
    private static final int BUCKETS_PER_STEP = 16;

    private final int allowed;

    /** Makes a search that steps to these neighbours. */
    public AStar(TileMap map, Neighbours neighbours) {
        super(map, neighbours);
        allowed = Steps.mask(neighbours);
    }

    @Override
    void begin(long distance) {
        int lowest = map.lowestCost();
        long maxRise = (map.highestCost() + lowest) * Steps.DIAGONAL;
        // A bucket stays narrower than a difference of 1 in cost, or near ties would be expanded again and again.
        long width = Math.min(lowest * Steps.STRAIGHT / BUCKETS_PER_STEP, Steps.STRAIGHT / 2);
        frontier.reset(distance * lowest, maxRise, width);
    }

    @Override
    void expand(int x, int y, int cell) {
        long cost = labels.cost(cell);
        int steps = map.legalSteps(cell) & allowed;
        if (allowed == 0xFF && map.isUniform()) {
            steps = Steps.onward(labels.step(cell), steps);
        }
        for (; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int toX = x + Steps.dx(step);
            int toY = y + Steps.dy(step);
            reach(toX, toY, cost + Steps.length(step) * map.costAt(toY * map.width() + toX), step);
        }
    }

    @Override
    void trace(int start, TilePath out) {
        int x = goalX;
        int y = goalY;
        for (int cell = map.index(x, y); cell != start; cell = y * map.width() + x) {
            out.prepend(Tile.of(x, y));
            int step = labels.step(cell);
            x -= Steps.dx(step);
            y -= Steps.dy(step);
        }
    }
}
