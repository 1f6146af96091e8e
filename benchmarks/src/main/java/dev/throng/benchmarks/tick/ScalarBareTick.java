package dev.throng.benchmarks.tick;

/** The bare tick in plain Java. Its tests have no branches, since half of them would be guessed wrongly. */
final class ScalarBareTick extends BareTick {
    ScalarBareTick(Boxes boxes) {
        super(boxes);
    }

    @Override
    void move(int from, int to) {
        for (int row = from; row < to; row++) {
            x[row] = Swarm.wrap(x[row] + velocityX[row], side);
            y[row] = Swarm.wrap(y[row] + velocityY[row], side);
            cells[row] = (int) y[row] / CELL_HEIGHT * stride + column(x[row]);
        }
    }

    @Override
    long pairs(int from, int to, int row) {
        float top = (row + 1) * CELL_HEIGHT - REACH;
        long sum = 0;
        for (int slot = from; slot < to; slot++) {
            int after = row * stride + column(gridX[slot] + REACH) + 1;
            long partners = partners(slot, slot + 1, starts[after]);
            if (gridY[slot] >= top) {
                int first = (row + 1) * stride + column(Math.max(0, gridX[slot] - REACH));
                partners += partners(slot, starts[first], starts[after + stride]);
            }
            sum += id(slot) * partners;
        }
        return sum;
    }

    /** Sums the ids of those in a run that touch a slot, four at a time. */
    private long partners(int slot, int from, int to) {
        long sum = 0;
        int other = from;
        do {
            sum += partner(slot, other, to)
                    + partner(slot, other + 1, to)
                    + partner(slot, other + 2, to)
                    + partner(slot, other + 3, to);
            other += 4;
        } while (other < to);
        return sum;
    }

    private long partner(int slot, int other, int end) {
        int apart =
                sign(REACH - Math.abs(gridX[other] - gridX[slot])) | sign(REACH - Math.abs(gridY[other] - gridY[slot]));
        return id(other) & ~apart & ((other - end) >> 31);
    }

    @Override
    long sightings(int from, int to) {
        long sum = 0;
        for (int slot = from; slot < to; slot++) {
            if (gridIds[slot] < 0) {
                sum += look(slot);
            }
        }
        return sum;
    }

    @Override
    long seen(float scoutX, float scoutY, int from, int to) {
        long sum = 0;
        for (int slot = from; slot < to; slot++) {
            float gapX = Math.max(0, Math.abs(gridX[slot] - scoutX) - Swarm.HALF_SIZE);
            float gapY = Math.max(0, Math.abs(gridY[slot] - scoutY) - Swarm.HALF_SIZE);
            sum += id(slot) & ~sign(Swarm.SIGHT * Swarm.SIGHT - (gapX * gapX + gapY * gapY));
        }
        return sum;
    }

    /** Returns -1 for a negative value, and otherwise 0. */
    private static int sign(float value) {
        return Float.floatToRawIntBits(value) >> 31;
    }
}
