package dev.throng.world.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.Neighbours;
import dev.throng.world.Component;
import dev.throng.world.Entity;
import dev.throng.world.GridSpace;
import dev.throng.world.GridSpec;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds a grid under random changes to a scan of the entities, and to a grid that was filled afresh. */
class GridModelTest {
    @Component
    record Voxel(int x, int y, int z, int team) {}

    private final List<Long> entities = new ArrayList<>();
    private final int[] size = {1, 1, 1};
    private final boolean[] wraps = new boolean[3];
    private Random random = new Random(0);

    static IntStream seeds() {
        return IntStream.range(0, 36);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithAScan(int seed) {
        random = new Random(seed * 7919L);
        boolean solid = seed % 3 == 0;
        for (int axis = 0; axis < (solid ? 3 : 2); axis++) {
            size[axis] = 1 + random.nextInt(solid ? 5 : seed % 4 == 1 && axis == 0 ? 90 : 9);
            wraps[axis] = random.nextBoolean();
        }
        GridSpec spec = (solid
                        ? GridSpec.at(GridModelTest_Voxel_.X, GridModelTest_Voxel_.Y, GridModelTest_Voxel_.Z)
                                .size(size)
                                .wrapping(wraps)
                        : GridSpec.at(GridModelTest_Voxel_.X, GridModelTest_Voxel_.Y)
                                .size(size[0], size[1])
                                .wrapping(wraps[0], wraps[1]))
                .groupedBy(GridModelTest_Voxel_.TEAM)
                .members(QuerySpec.all().without(Frozen_.TYPE));
        var builder = World.builder()
                .workers(1)
                .grid(spec)
                .storage(
                        GridModelTest_Voxel_.TYPE,
                        List.of(Storage.TABLE, Storage.DENSE, Storage.SPARSE).get(seed / 3 % 3));
        try (World world = builder.build();
                World copy = builder.build()) {
            int other = world.realms().create();
            for (int round = 0; round < 12; round++) {
                for (int change = random.nextInt(1 + round * round); change >= 0; change--) {
                    change(world, other);
                }
                world.copyInto(copy);
                int realm = round % 3 == 0 ? other : 0;
                int team = random.nextInt(4) - 1;
                check(world, view(world, realm, team), view(copy, realm, team), team);
                world.validate();
            }
        }
    }

    private static GridSpace view(World world, int realm, int team) {
        return team < 0 ? world.grid().inRealm(realm) : world.grid().group(team).inRealm(realm);
    }

    private int coordinate(int axis) {
        return random.nextInt(size[axis]) + (wraps[axis] ? size[axis] * (random.nextInt(5) - 2) : 0);
    }

    private void change(World world, int otherRealm) {
        Voxel place = new Voxel(coordinate(0), coordinate(1), coordinate(2), random.nextInt(3));
        int action = entities.isEmpty() ? 0 : random.nextInt(11);
        long entity = entities.isEmpty() ? Entity.NONE : entities.get(random.nextInt(entities.size()));
        switch (action) {
            case 0, 1, 2, 3 -> entities.add(world.spawnIn(action == 0 ? otherRealm : 0, Prefab.of(place)));
            case 4 -> world.set(entity, place);
            case 5 -> world.grid().move(entity, random.nextInt(world.grid().cells()));
            case 6 -> {
                world.destroy(entity);
                entities.remove(entity);
            }
            case 7 -> world.realms().move(entity, otherRealm - world.realms().of(entity));
            case 8 -> {
                if (!world.remove(entity, Frozen_.TYPE)) {
                    world.add(entity, new Frozen());
                }
            }
            case 9 -> world.tick(1);
            default -> assertThat(world.grid().size()).isLessThanOrEqualTo(entities.size());
        }
    }

    private void check(World world, GridSpace grid, GridSpace fresh, int team) {
        List<List<Long>> byCell = IntStream.range(0, grid.cells())
                .<List<Long>>mapToObj(cell -> new ArrayList<>())
                .toList();
        entities.sort(Comparator.comparingInt(Long::intValue));
        for (long entity : entities) {
            Voxel at = world.get(entity, GridModelTest_Voxel_.TYPE);
            int cell = Math.floorMod(at.x, size[0])
                    + size[0] * (Math.floorMod(at.y, size[1]) + size[1] * Math.floorMod(at.z, size[2]));
            boolean member = world.realms().of(entity) == grid.realm()
                    && !world.has(entity, Frozen_.TYPE)
                    && (team < 0 || at.team == team);
            assertThat(grid.cellOf(entity)).isEqualTo(member ? cell : GridSpace.NONE);
            if (member) {
                byCell.get(cell).add(entity);
            }
        }
        assertThat(grid.size()).isEqualTo(byCell.stream().mapToInt(List::size).sum());
        assertThat(grid.emptyCells())
                .isEqualTo(byCell.stream().filter(List::isEmpty).count());
        for (int trial = 0; trial < 6; trial++) {
            int cell = random.nextInt(grid.cells());
            long seed = random.nextLong();
            List<Long> here = byCell.get(cell);
            assertThat(grid.cell(grid.x(cell), grid.y(cell), grid.z(cell))).isEqualTo(cell);
            assertThat(grid.entities(cell, new LongList()).toArray()).isEqualTo(array(here));
            assertThat(grid.count(cell)).isEqualTo(here.size());
            assertThat(grid.isEmpty(cell)).isEqualTo(here.isEmpty());
            assertThat(grid.first(cell)).isEqualTo(here.isEmpty() ? Entity.NONE : here.get(0));
            assertThat(grid.randomEntity(cell, new RandomStream(seed)))
                    .isEqualTo(fresh.randomEntity(cell, new RandomStream(seed)))
                    .isIn(here.isEmpty() ? List.of(Entity.NONE) : here);
            int empty = grid.randomEmpty(new RandomStream(seed));
            assertThat(empty).isEqualTo(fresh.randomEmpty(new RandomStream(seed)));
            assertThat(
                            empty == GridSpace.NONE
                                    ? grid.emptyCells()
                                    : byCell.get(empty).size())
                    .isZero();
            checkAround(grid, byCell, cell, trial % 2 == 0 ? Neighbours.FOUR : Neighbours.EIGHT);
        }
    }

    private void checkAround(GridSpace grid, List<List<Long>> byCell, int cell, Neighbours kind) {
        int radius = new int[] {0, 1, 1, 2, 3, 40, Integer.MAX_VALUE}[random.nextInt(7)];
        int[] cells = grid.neighbours(cell, kind, radius, new IntList()).toArray();
        assertThat(IntStream.of(cells).sorted().toArray())
                .isEqualTo(within(grid, cell, kind, radius).toArray());
        long[] around = array(
                IntStream.of(cells).mapToObj(byCell::get).flatMap(List::stream).toList());
        assertThat(grid.entitiesAround(cell, kind, radius, new LongList()).toArray())
                .isEqualTo(around);
        assertThat(grid.countAround(cell, kind, radius)).isEqualTo(around.length);

        Set<Integer> picked = new HashSet<>();
        RandomStream stream = new RandomStream(cell);
        for (int i = 0; i < 500; i++) {
            picked.add(grid.randomNeighbour(cell, kind, stream));
        }
        assertThat(picked)
                .isEqualTo(
                        grid.cells() == 1
                                ? Set.of(GridSpace.NONE)
                                : Set.copyOf(within(grid, cell, kind, 1).boxed().toList()));
    }

    private IntStream within(GridSpace grid, int cell, Neighbours kind, int radius) {
        return IntStream.range(0, grid.cells()).filter(other -> {
            int steps = 0;
            for (int axis = 0, a = cell, b = other; axis < 3; a /= size[axis], b /= size[axis], axis++) {
                int apart = Math.abs(a % size[axis] - b % size[axis]);
                apart = wraps[axis] ? Math.min(apart, size[axis] - apart) : apart;
                steps = kind == Neighbours.FOUR ? steps + apart : Math.max(steps, apart);
            }
            return other != cell && steps <= radius;
        });
    }

    private static long[] array(List<Long> list) {
        return list.stream().mapToLong(Long::longValue).toArray();
    }
}
