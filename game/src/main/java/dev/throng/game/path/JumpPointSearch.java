package dev.throng.game.path;

import dev.throng.collections.Neighbours;

/**
 * Jump point search: paths as short as those of {@link AStar} with eight neighbours, found several times faster on a map
 * whose open tiles all cost the same. It expands only tiles where a path may turn around a wall. There is nothing to
 * prepare or to redo when the map changes. It takes 12 bytes a tile.
 *
 * <p>{@link #find} throws an {@link IllegalStateException} unless the map {@linkplain TileMap#isUniform() is uniform}.
 */
public final class JumpPointSearch extends TileSearch {
    private static final int BUCKETS_PER_STEP = 4;

    // A diagonal is queued after this many steps, so that a short path on an open plain does not scan all of it.
    private static final int MAX_DIAGONAL = 16;

    // The tile from which each was reached, by diagonal steps and then straight ones.
    private final int[] parents;
    private int parent;

    /** Makes a search. */
    public JumpPointSearch(TileMap map) {
        super(map, Neighbours.EIGHT);
        parents = new int[map.cellCount()];
    }

    @Override
    void begin(long distance) {
        int cost = map.lowestCost();
        if (!map.isUniform()) {
            throw new IllegalStateException("Jump point search needs open tiles that all cost the same, but these cost"
                    + " from " + cost + " to " + map.highestCost() + ". Use AStar.");
        }
        long longestJump = Math.max(map.width(), map.height()) * Steps.STRAIGHT + MAX_DIAGONAL * Steps.DIAGONAL;
        frontier.reset(distance * cost, 2 * longestJump * cost, cost * Steps.STRAIGHT / BUCKETS_PER_STEP);
    }

    @Override
    void expand(int x, int y, int cell) {
        parent = Tile.of(x, y);
        long cost = labels.cost(cell);
        for (int steps = Steps.onward(labels.step(cell), map.legalSteps(cell)); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            if (step < Steps.FIRST_DIAGONAL) {
                runStraight(x, y, cost, step);
            } else {
                runDiagonally(x, y, cost, step);
            }
        }
    }

    @Override
    void trace(int start, TilePath out) {
        int x = goalX;
        int y = goalY;
        for (int cell = map.index(x, y); cell != start; cell = y * map.width() + x) {
            int toX = Tile.x(parents[cell]);
            int toY = Tile.y(parents[cell]);
            while (x != toX || y != toY) {
                out.prepend(Tile.of(x, y));
                int excess = Math.abs(toX - x) - Math.abs(toY - y);
                x += excess >= 0 ? Integer.signum(toX - x) : 0;
                y += excess <= 0 ? Integer.signum(toY - y) : 0;
            }
        }
    }

    private void runDiagonally(int x, int y, long cost, int step) {
        int first = step & 3;
        int second = (step + 1) & 3;
        for (int taken = 1; ; taken++) {
            x += Steps.dx(step);
            y += Steps.dy(step);
            cost += Steps.DIAGONAL * map.lowestCost();
            if (taken == MAX_DIAGONAL || (x == goalX && y == goalY)) {
                jumpTo(x, y, cost, step);
                return;
            }
            int legal = map.legalSteps(y * map.width() + x);
            if ((legal & (1 << first)) != 0) {
                runStraight(x, y, cost, first);
            }
            if ((legal & (1 << second)) != 0) {
                runStraight(x, y, cost, second);
            }
            if ((legal & (1 << step)) == 0) {
                return;
            }
        }
    }

    private void runStraight(int x, int y, long cost, int step) {
        int dx = Steps.dx(step);
        int dy = Steps.dy(step);
        int length = map.runs().length(step, x, y);
        int toGoal = (goalX - x) * dx + (goalY - y) * dy;
        if ((dx == 0 ? x == goalX : y == goalY) && toGoal > 0 && toGoal <= length) {
            length = toGoal;
        } else if (Steps.onward(step, map.legalSteps((y + dy * length) * map.width() + x + dx * length)) == 0) {
            return;
        }
        jumpTo(x + dx * length, y + dy * length, cost + length * Steps.STRAIGHT * map.lowestCost(), step);
    }

    private void jumpTo(int x, int y, long cost, int step) {
        if (reach(x, y, cost, step)) {
            parents[y * map.width() + x] = parent;
        }
    }
}
