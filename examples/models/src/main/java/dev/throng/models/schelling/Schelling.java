package dev.throng.models.schelling;

import dev.throng.collections.LongList;
import dev.throng.collections.Neighbours;
import dev.throng.experiments.Measure;
import dev.throng.models.Model;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.GridSpace;
import dev.throng.world.GridSpec;
import dev.throng.world.Prefab;
import dev.throng.world.RandomOrder;
import dev.throng.world.RandomStream;
import dev.throng.world.Without;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;

/**
 * Two groups share a town, with one resident to a cell. Whoever has too few neighbours of their own group moves to a random
 * empty cell. Even a mild wish sorts the town into quarters.
 */
public record Schelling(int side, int residents, int radius, int minimum) implements Model {
    public static final Schelling SMALL = new Schelling(40, 1000, 1, 3);
    public static final Schelling LARGE = new Schelling(100, 8000, 2, 8);

    public Schelling {
        if (residents >= (long) side * side) {
            throw new IllegalArgumentException(
                    residents + " residents leave no cell empty in " + side + " by " + side + ".");
        }
    }

    @Override
    public WorldBuilder builder(long seed) {
        return World.builder()
                .seed(seed)
                .grid(GridSpec.at(Resident_.X, Resident_.Y).size(side, side).groupedBy(Resident_.GROUP))
                .systems(Schelling_.of(this))
                .onCreate(world -> populate(world, new RandomStream(seed)));
    }

    /** Each cell in turn draws from a hat that holds the residents who are left, and a blank for each cell that stays empty. */
    private void populate(World world, RandomStream random) {
        world.setSingleton(new Tolerance(radius, minimum));
        LongList homeless = new LongList(residents);
        world.spawnMany(Prefab.of(new Resident(0, 0, 0)), residents, homeless);
        Resident_.Writer all = Resident_.in(world);
        int leftOfGroup0 = residents / 2;
        for (int cell = 0; cell < side * side; cell++) {
            int lot = random.nextInt(side * side - cell);
            if (lot < homeless.size()) {
                int group = lot < leftOfGroup0 ? 0 : 1;
                leftOfGroup0 -= 1 - group;
                all.set(homeless.removeLast(), cell % side, cell / side, group);
            }
        }
    }

    @Each
    @RandomOrder
    @Without(Happy.class)
    void settle(
            long self,
            Resident_.View me,
            Tolerance_.View wish,
            GridSpace.Writer town,
            RandomStream random,
            Commands commands) {
        int alike = town.group(me.group()).countAround(town.cell(me.x(), me.y()), Neighbours.EIGHT, wish.radius());
        if (alike >= wish.minimum()) {
            Happy_.add(commands, self);
        } else {
            town.move(self, town.randomEmpty(random));
        }
    }

    /** Segregation is the share of neighbours who are of one group: a half in a mixed town, and 1 in a divided one. */
    @Override
    public List<Measure> measures() {
        return List.of(Measure.count("happy", Happy_.TYPE), Measure.of("segregation", this::segregation));
    }

    private double segregation(World world) {
        GridSpace town = world.grid();
        double alike = 0;
        double all = 0;
        for (int cell = 0; cell < town.cells(); cell++) {
            if (!town.isEmpty(cell)) {
                alike += town.group(Resident_.in(world).group(town.first(cell)))
                        .countAround(cell, Neighbours.EIGHT, radius);
                all += town.countAround(cell, Neighbours.EIGHT, radius);
            }
        }
        return alike / all;
    }
}
