package dev.throng.game.path;

import dev.throng.collections.Neighbours;

/** Finds cheapest paths on one map, as it is at the time of each call. A search serves one thread at a time. */
public abstract sealed class TileSearch permits AStar, JumpPointSearch {
    final TileMap map;
    final Labels labels;
    final Frontier frontier = new Frontier();
    int goalX;
    int goalY;

    // What a diagonal step adds to the longer of the two distances along the axes.
    private final long diagonalExtra;
    private final ConcurrentUseCheck use = new ConcurrentUseCheck();
    private int expanded;

    TileSearch(TileMap map, Neighbours neighbours) {
        this.map = map;
        labels = new Labels(map.cellCount());
        diagonalExtra = neighbours == Neighbours.EIGHT ? Steps.DIAGONAL - Steps.STRAIGHT : Steps.STRAIGHT;
    }

    /**
     * Finds a cheapest path, and says whether there is one. There is none from or to a wall.
     *
     * @param out receives the path, or is emptied
     * @throws IndexOutOfBoundsException if the start or the goal is outside the map
     * @throws IllegalStateException if another thread is using this search
     */
    public final boolean find(int startX, int startY, int goalX, int goalY, TilePath out) {
        use.begin();
        try {
            return findAlone(startX, startY, goalX, goalY, out);
        } finally {
            use.end();
        }
    }

    private boolean findAlone(int startX, int startY, int goalX, int goalY, TilePath out) {
        int start = map.index(startX, startY);
        int goal = map.index(goalX, goalY);
        this.goalX = goalX;
        this.goalY = goalY;
        begin(distanceToGoal(startX, startY));
        expanded = 0;
        out.reset(Double.POSITIVE_INFINITY);
        if (map.costAt(start) == TileMap.WALL || map.costAt(goal) == TileMap.WALL) {
            return false;
        }
        // A cheapest path enters no tile twice, and one more move from its end adds less than as much again.
        long limit = 2L * map.cellCount() * map.highestCost() * Steps.DIAGONAL;
        labels.reset(limit);
        reach(startX, startY, 0, Steps.NONE);
        search(goal, limit);
        if (labels.cost(goal) >= limit) {
            return false;
        }
        out.reset((double) labels.cost(goal) / Steps.STRAIGHT);
        trace(start, out);
        out.prepend(Tile.of(startX, startY));
        return true;
    }

    /** Returns how many tiles the last search expanded: a measure of its work that is the same on every machine. */
    public final int expanded() {
        return expanded;
    }

    /** Resets the frontier for a start that is this far from the goal. */
    abstract void begin(long distance);

    /** Reaches the tiles that follow from one. */
    abstract void expand(int x, int y, int cell);

    /** Prepends the tiles from the goal back to the start, without the start. */
    abstract void trace(int start, TilePath out);

    /** Offers a way into a tile, and says whether it is the cheapest so far. */
    final boolean reach(int x, int y, long cost, int step) {
        if (!labels.offer(y * map.width() + x, cost, step)) {
            return false;
        }
        frontier.add(cost + distanceToGoal(x, y) * map.lowestCost(), Tile.of(x, y));
        return true;
    }

    private void search(int goal, long limit) {
        while (!frontier.isEmpty()) {
            int tile = frontier.take();
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            int cell = y * map.width() + x;
            long best = labels.cost(goal);
            if (best < limit) {
                // The goal has been reached, and only a tile that promises a cheaper path still matters.
                if (frontier.floor() >= best) {
                    return;
                }
                if (labels.cost(cell) + distanceToGoal(x, y) * map.lowestCost() >= best) {
                    continue;
                }
            }
            if (labels.expand(cell)) {
                expanded++;
                expand(x, y, cell);
            }
        }
    }

    private long distanceToGoal(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        return Math.max(dx, dy) * Steps.STRAIGHT + Math.min(dx, dy) * diagonalExtra;
    }
}
