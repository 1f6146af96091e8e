package dev.throng.benchmarks.models;

import dev.throng.models.wolfsheep.WolfSheep;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Wolves, sheep and grass, with a list of sheep for each cell. Nothing looks for wolves, so they are in no grid. */
final class PlainWolfSheep implements PlainModel {
    private static class Animal {
        int x;
        int y;
        double energy;
        double fertility;
        double gain;
        boolean dead;
    }

    private static final class Sheep extends Animal {}

    private static final class Wolf extends Animal {}

    private final WolfSheep model;
    private final int side;
    private final SplittableRandom random;
    private final List<Sheep> sheep = new ArrayList<>();
    private final List<Wolf> wolves = new ArrayList<>();
    private final List<List<Sheep>> cells = new ArrayList<>();
    private final int[] grownAt;
    private int tick;

    PlainWolfSheep(WolfSheep model, long seed) {
        this.model = model;
        side = model.side();
        random = new SplittableRandom(seed);
        grownAt = new int[side * side];
        for (int cell = 0; cell < grownAt.length; cell++) {
            cells.add(new ArrayList<>());
            grownAt[cell] = random.nextBoolean() ? 0 : 2 + random.nextInt(model.regrowth());
        }
        for (int i = 0; i < model.sheep(); i++) {
            add(place(new Sheep(), model.sheepFertility(), 5));
        }
        for (int i = 0; i < model.wolves(); i++) {
            wolves.add(place(new Wolf(), model.wolfFertility(), 13));
        }
    }

    private <A extends Animal> A place(A animal, double fertility, int gain) {
        animal.x = random.nextInt(side);
        animal.y = random.nextInt(side);
        animal.energy = 1 + random.nextInt(2 * gain);
        animal.fertility = fertility;
        animal.gain = gain;
        return animal;
    }

    private void add(Sheep lamb) {
        sheep.add(lamb);
        cells.get(cellOf(lamb)).add(lamb);
    }

    private int cellOf(Animal animal) {
        return animal.y * side + animal.x;
    }

    @Override
    public void step() {
        tick++;
        PlainModel.shuffle(sheep, random);
        for (int i = 0, count = sheep.size(); i < count; i++) {
            graze(sheep.get(i));
        }
        PlainModel.shuffle(wolves, random);
        for (int i = 0, count = wolves.size(); i < count; i++) {
            hunt(wolves.get(i));
        }
        sheep.removeIf(animal -> animal.dead);
        wolves.removeIf(animal -> animal.dead);
    }

    private void graze(Sheep animal) {
        cells.get(cellOf(animal)).remove(animal);
        walk(animal);
        int cell = cellOf(animal);
        if (grownAt[cell] <= tick) {
            grownAt[cell] = tick + model.regrowth();
            animal.energy += animal.gain;
        }
        animal.dead = animal.energy < 1;
        if (!animal.dead) {
            cells.get(cell).add(animal);
            if (random.nextDouble() < animal.fertility) {
                add(bear(animal, new Sheep()));
            }
        }
    }

    private void hunt(Wolf wolf) {
        walk(wolf);
        List<Sheep> prey = cells.get(cellOf(wolf));
        if (!prey.isEmpty()) {
            prey.remove(random.nextInt(prey.size())).dead = true;
            wolf.energy += wolf.gain;
        }
        wolf.dead = wolf.energy < 0;
        if (!wolf.dead && random.nextDouble() < wolf.fertility) {
            wolves.add(bear(wolf, new Wolf()));
        }
    }

    private void walk(Animal animal) {
        int x;
        int y;
        do {
            int way = random.nextInt(8);
            way += way >> 2;
            x = animal.x + way % 3 - 1;
            y = animal.y + way / 3 - 1;
        } while (x < 0 || y < 0 || x >= side || y >= side);
        animal.x = x;
        animal.y = y;
        animal.energy--;
    }

    private static <A extends Animal> A bear(A parent, A young) {
        parent.energy /= 2;
        young.x = parent.x;
        young.y = parent.y;
        young.energy = parent.energy;
        young.fertility = parent.fertility;
        young.gain = parent.gain;
        return young;
    }

    @Override
    public double[] measures() {
        return new double[] {
            sheep.size(),
            wolves.size(),
            (double) IntStream.of(grownAt).filter(at -> at <= tick + 1).count()
        };
    }
}
