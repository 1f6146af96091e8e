package dev.throng.benchmarks.models;

import dev.throng.models.flocking.Flocking;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Flocking, with a list of birds for each cell. A cell is as wide as a bird can see, so it looks in nine. */
final class PlainFlocking implements PlainModel {
    private static final class Bird {
        double x;
        double y;
        double vx;
        double vy;
        double vision;
        double speed = 1;
        double separation = 1;
        double cohere = 0.03;
        double separate = 0.015;
        double match = 0.05;
        int cell;
    }

    private final List<Bird> birds = new ArrayList<>();
    private final List<List<Bird>> cells = new ArrayList<>();
    private final SplittableRandom random;
    private final double extent;
    private final int side;
    private final double cellsAUnit;

    PlainFlocking(Flocking model, long seed) {
        random = new SplittableRandom(seed);
        extent = model.extent();
        side = (int) (extent / model.vision());
        cellsAUnit = side / extent;
        for (int cell = 0; cell < side * side; cell++) {
            cells.add(new ArrayList<>());
        }
        for (int i = 0; i < model.birds(); i++) {
            Bird bird = new Bird();
            double angle = random.nextDouble(2 * Math.PI);
            bird.x = random.nextDouble(extent);
            bird.y = random.nextDouble(extent);
            bird.vx = Math.cos(angle);
            bird.vy = Math.sin(angle);
            bird.vision = model.vision();
            bird.cell = cellOf(bird);
            birds.add(bird);
            cells.get(bird.cell).add(bird);
        }
    }

    private int cellOf(Bird bird) {
        return Math.min(side - 1, (int) (bird.y * cellsAUnit)) * side + Math.min(side - 1, (int) (bird.x * cellsAUnit));
    }

    @Override
    public void step() {
        PlainModel.shuffle(birds, random);
        for (Bird bird : birds) {
            steer(bird);
            bird.x = fold(bird.x + bird.vx * bird.speed);
            bird.y = fold(bird.y + bird.vy * bird.speed);
            int cell = cellOf(bird);
            if (cell != bird.cell) {
                cells.get(bird.cell).remove(bird);
                cells.get(cell).add(bird);
                bird.cell = cell;
            }
        }
    }

    private double fold(double at) {
        return at < 0 ? at + extent : at >= extent ? at - extent : at;
    }

    private void steer(Bird bird) {
        int seen = 0;
        double pullX = 0;
        double pullY = 0;
        int column = bird.cell % side;
        int row = bird.cell / side;
        for (int j = row - 1; j <= row + 1; j++) {
            for (int i = column - 1; i <= column + 1; i++) {
                int lapsX = i < 0 ? -1 : i >= side ? 1 : 0;
                int lapsY = j < 0 ? -1 : j >= side ? 1 : 0;
                double x = bird.x - lapsX * extent;
                double y = bird.y - lapsY * extent;
                List<Bird> cell = cells.get((j - lapsY * side) * side + i - lapsX * side);
                for (int k = 0; k < cell.size(); k++) {
                    Bird other = cell.get(k);
                    double dx = other.x - x;
                    double dy = other.y - y;
                    double square = dx * dx + dy * dy;
                    if (square <= bird.vision * bird.vision && other != bird) {
                        double weight =
                                square < bird.separation * bird.separation ? bird.cohere - bird.separate : bird.cohere;
                        pullX += weight * dx + bird.match * other.vx;
                        pullY += weight * dy + bird.match * other.vy;
                        seen++;
                    }
                }
            }
        }
        double vx = bird.vx + pullX / Math.max(1, seen);
        double vy = bird.vy + pullY / Math.max(1, seen);
        double length = Math.sqrt(vx * vx + vy * vy);
        bird.vx = vx / length;
        bird.vy = vy / length;
    }

    @Override
    public double[] measures() {
        double sumX = 0;
        double sumY = 0;
        double agreement = 0;
        long pairs = 0;
        for (Bird bird : birds) {
            sumX += bird.vx;
            sumY += bird.vy;
            for (Bird other : birds) {
                double dx = Math.IEEEremainder(other.x - bird.x, extent);
                double dy = Math.IEEEremainder(other.y - bird.y, extent);
                if (other != bird && dx * dx + dy * dy <= bird.vision * bird.vision) {
                    agreement += bird.vx * other.vx + bird.vy * other.vy;
                    pairs++;
                }
            }
        }
        return new double[] {
            agreement / (double) pairs, Math.hypot(sumX, sumY) / birds.size(), (double) pairs / birds.size()
        };
    }
}
