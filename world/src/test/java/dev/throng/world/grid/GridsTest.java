package dev.throng.world.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.collections.Neighbours;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.GridSpace;
import dev.throng.world.GridSpec;
import dev.throng.world.Parent_;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Scratch;
import dev.throng.world.TickFailedException;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class GridsTest {
    private static final GridSpec GRID =
            GridSpec.at(Square_.X, Square_.Y).size(20, 20).groupedBy(Square_.KIND);

    static final class Settlers {
        @Each(parallel = true)
        void settle(long self, Square_.View at, GridSpace.Writer grid, RandomStream random, @Scratch LongList near) {
            int cell = grid.cellOf(self);
            int alike = grid.group(at.kind()).countAround(cell, Neighbours.EIGHT, 1);
            if (2 * alike < grid.entitiesAround(cell, Neighbours.EIGHT, 1, near).size()) {
                grid.move(self, grid.randomEmpty(random));
            }
        }
    }

    static final class Herders {
        final List<Integer> seen = new ArrayList<>();

        @Each
        @With(Frozen.class)
        void stepAndReturn(long self, Square_.Ref at, GridSpace.Writer grid, @With(Frozen.class) GridSpace frozen) {
            grid.move(self, 7);
            seen.addAll(List.of(grid.count(7), frozen.count(7), at.x()));
            at.setX(0);
        }
    }

    static final class Runaways {
        @Each
        void run(Square_.Ref at) {
            at.setX(at.x() + 15);
        }
    }

    private static WorldBuilder town() {
        return World.builder()
                .grid(GRID)
                .systems(GridsTest_Settlers_.of(new Settlers()))
                .onCreate(world -> {
                    RandomStream random = new RandomStream(1);
                    for (int realm : new int[] {0, world.realms().create()}) {
                        GridSpace grid = world.grid().inRealm(realm);
                        for (int i = 0; i < 380; i++) {
                            int cell = grid.randomEmpty(random);
                            world.spawnIn(realm, Prefab.of(new Square(grid.x(cell), grid.y(cell), i % 2)));
                        }
                    }
                });
    }

    @Test
    void theNextAgentSeesAMoveAndAReopenedRunGoesOnAlike() {
        try (World steady = town().workers(1).build()) {
            long start = steady.hash();
            for (int tick = 0; tick < 6; tick++) {
                try (World reopened =
                        town().workers(2).startFrom(WorldState.of(steady)).build()) {
                    steady.tick(1);
                    reopened.tick(1);
                    assertThat(reopened.hash()).isEqualTo(steady.hash()).isNotEqualTo(start);
                }
                assertThat(steady.grid().emptyCells()).isEqualTo(20);
                assertThat(steady.grid().inRealm(1).emptyCells()).isEqualTo(20);
                steady.validate();
            }
            assertThat(Garbage.of(() -> steady.tick(1))).isZero();
            steady.realms().drop(1);
            steady.validate();
        }
    }

    @Test
    void aMoveShowsInEachGridOfTheSystemAndAWriteAfterItIsNotMissed() {
        Herders herders = new Herders();
        try (World world = World.builder()
                .grid(GRID)
                .systems(GridsTest_Herders_.of(herders))
                .build()) {
            world.spawn(new Square(7, 0, 0));
            long mover = world.spawn(new Square(0, 0, 0), new Frozen());
            world.tick(1);
            assertThat(herders.seen).containsExactly(2, 1, 7);
            assertThat(world.grid().cellOf(mover)).isZero();
            world.validate();
        }
    }

    @Test
    void randomPicksAreEvenHoweverFullTheGridIs() {
        int side = 600;
        try (World world = World.builder()
                .grid(GridSpec.at(Square_.X, Square_.Y).size(side, side).wrapping())
                .build()) {
            GridSpace.Writer grid = world.grid();
            LongList all = new LongList();
            world.spawnMany(Prefab.of(new Square(0, 0, 0)), side * side, all);
            assertThat(grid.entities(0, new LongList()).toArray()).isEqualTo(all.toArray());
            for (int cell = 0; cell < all.size(); cell++) {
                grid.move(all.get(cell), cell);
            }
            assertThat(grid.randomEmpty(new RandomStream(0))).isEqualTo(GridSpace.NONE);
            List<Long> cells = List.of(0L, 63L, 2048L, 262_143L, 262_144L, 359_999L);
            cells.forEach(cell -> grid.move(all.get(cell.intValue()), 5));
            assertEven(grid::randomEmpty, cells);
            assertEven(
                    random -> grid.randomEntity(5, random),
                    Arrays.stream(grid.entities(5, new LongList()).toArray())
                            .boxed()
                            .toList());
            assertEven(random -> grid.randomNeighbour(0, Neighbours.FOUR, random), List.of(1L, 599L, 600L, 359_400L));
        }
    }

    private static void assertEven(ToLongFunction<RandomStream> pick, List<Long> choices) {
        RandomStream random = new RandomStream(3);
        Map<Long, Integer> counts = new HashMap<>();
        for (int i = 0; i < 1000 * choices.size(); i++) {
            counts.merge(pick.applyAsLong(random), 1, Integer::sum);
        }
        assertThat(counts.keySet()).containsExactlyInAnyOrderElementsOf(choices);
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Component
    record Piece(Neighbours reach, boolean white) {}

    @Test
    void groupsGoByEnumsAndBooleansOfAnyComponent() {
        try (World world = World.builder()
                .grid(GRID.groupedBy(GridsTest_Piece_.REACH))
                .grid(GRID.groupedBy(GridsTest_Piece_.WHITE).named("sides"))
                .build()) {
            long king = world.spawn(new Square(1, 0, 0), new Piece(Neighbours.EIGHT, false));
            long rook = world.spawn(new Square(1, 0, 0), new Piece(Neighbours.FOUR, true));
            assertThat(world.grid().group(Neighbours.EIGHT).first(1)).isEqualTo(king);
            assertThat(world.grid("sides").group(true).first(1)).isEqualTo(rook);
        }
    }

    @Test
    void whatLiesOutsideIsRefused() {
        try (World world = World.builder()
                .grid(GRID)
                .systems(GridsTest_Runaways_.of(new Runaways()))
                .build()) {
            assertThatThrownBy(() -> world.spawn(new Square(20, 0, 0)))
                    .hasMessageContaining("grid main cannot hold 20 as the Square.x. Use 0 to 19");
            assertThatThrownBy(() -> world.spawn(new Square(0, 0, -1)))
                    .hasMessageContaining("grid main cannot hold -1");
            long entity = world.spawn(new Square(0, 0, 0));
            assertThatThrownBy(() -> world.grid().move(entity, world.grid().cell(-1, 0)))
                    .hasMessageContaining("GridSpace.NONE");
            assertThatThrownBy(() -> world.grid().count(400)).hasMessageContaining("0 to 399");
            assertThatThrownBy(() -> world.grid().countAround(0, Neighbours.FOUR, -1))
                    .hasMessageContaining("radius");
            assertThatThrownBy(() -> world.grid("fields")).hasMessageContaining("This world has [main]");
            world.tick(1);
            assertThatThrownBy(() -> world.tick(1))
                    .isInstanceOf(TickFailedException.class)
                    .hasMessageContainingAll("is at [30, 0], outside its [20, 20] cells", "Runaways.run");
        }
    }

    @Test
    void aSpecThatMakesNoGridIsRefused() {
        GridSpec bare = GridSpec.at(Square_.X, Square_.Y);
        assertThatThrownBy(() -> World.builder().grid(bare).build()).hasMessageContaining("size(width, height)");
        assertThatThrownBy(() -> bare.size(-2, -2)).hasMessageContaining("[-2, -2]");
        assertThatThrownBy(() -> bare.size(65_536, 65_536)).hasMessageContaining("at most");
        assertThatThrownBy(() -> bare.members(QuerySpec.all().linkedTo(Parent_.ENTITY, QuerySpec.all())))
                .hasMessageContaining("no order, realm or link");
        assertThatThrownBy(() -> bare.size(4)).hasMessageContaining("needs 2 sizes");
        assertThatThrownBy(() -> GridSpec.at(Square_.X, Square_.X)).hasMessageContaining("another int field");
    }
}
