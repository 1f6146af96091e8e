package dev.throng.anthill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.collections.FloatGrid;
import dev.throng.collections.LongList;
import dev.throng.game.path.Caves;
import dev.throng.game.path.Regions;
import dev.throng.game.path.TileMap;
import dev.throng.game.targeting.Target_;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColonyTest {
    private static final Colony SMALL = new Colony(Caves.generate(96, 96, 3), 2000, 3);

    private static World run(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(Colony.STEP);
        }
        return world;
    }

    private static long[] all(World world, ComponentType<?> type) {
        return world.query(QuerySpec.all().with(type)).collect(new LongList()).toArray();
    }

    private static TileMap map(String... rows) {
        TileMap map = new TileMap(rows[0].length(), rows.length);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                map.set(x, y, rows[y].charAt(x) == '.' ? 1 : TileMap.WALL);
            }
        }
        return map;
    }

    @Test
    void aRestoredWorldGoesOnLikeOneThatNeverStopped() {
        Colony reopened = new Colony(Caves.generate(96, 96, 3), 2000, 3);
        try (World first = run(SMALL.builder().workers(1).build(), 137);
                World second = reopened.builder().workers(3).build()) {
            first.copyInto(second);
            for (int tick = 0; tick < 200; tick++) {
                // Watching must change nothing either.
                second.space().countInCircle(48, 48, 10);
                run(second, 1);
            }

            assertThat(second.hash()).isEqualTo(run(first, 200).hash());
            second.validate();
        }
    }

    @Test
    void aWorldTellsWhichColonyItCanGoOnUnder() {
        TileMap edited = Caves.generate(96, 96, 3);
        edited.set(0, 0, 1);
        try (World world = SMALL.builder().build()) {
            assertThat(world.singleton(Origin_.TYPE))
                    .isEqualTo(new Colony(Caves.generate(96, 96, 3), 2000, 3).origin())
                    .isNotEqualTo(new Colony(edited, 2000, 3).origin());
        }
    }

    @Test
    void antsThatWalkSideBySideMoveApart() {
        try (World world = World.builder()
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .systems(Walking_.of(new Walking(new Terrain(new TileMap(60, 60), 1))))
                .build()) {
            Prefab ant = Prefab.of(new Velocity(Foraging.SPEED, 0), new Ant(0));
            long left = world.spawn(ant.with(new Position(1, 30)));
            long right = world.spawn(ant.with(new Position(1, 30.05f)));
            Position_.Reader at = Position_.in(run(world, 30));
            assertThat(at.y(right) - at.y(left)).isGreaterThan(1);
        }
    }

    @Test
    void spidersHuntOnlyWhatNoWallHides() {
        try (World world = new Colony(map("..@."), 0, 1).builder().build()) {
            long hidden = world.spawn(new Position(3.5f, 0.5f), new Ant(99));
            long exposed = world.spawn(new Position(0.5f, 0.5f), new Ant(99));
            long spider = all(run(world, 120), Spider_.TYPE)[0];
            assertThat(world.isAlive(exposed)).isFalse();
            assertThat(Target_.in(world).entity(spider)).isNotEqualTo(hidden);
        }
    }

    @Test
    void antsDieAndAreReplaced() {
        try (World world = run(SMALL.builder().build(), 600)) {
            Tally tally = world.singleton(Tally_.TYPE);

            assertThat(tally.diedOld()).isPositive();
            assertThat(tally.eaten()).isPositive();
            assertThat((long) world.count(Ant_.TYPE))
                    .isEqualTo(2000 + tally.born() - tally.diedOld() - tally.eaten())
                    .isBetween(1990L, 2000L);
        }
    }

    @Test
    void everyCrumbDeliveredIsInALarderOrHasBecomeAnAnt() {
        try (World world = SMALL.builder().build()) {
            Nest_.Reader nests = Nest_.in(world);
            long before =
                    LongStream.of(all(world, Nest_.TYPE)).map(nests::larder).sum();
            Tally tally = run(world, 400).singleton(Tally_.TYPE);

            assertThat(tally.delivered()).isGreaterThan(500);
            assertThat(LongStream.of(all(world, Nest_.TYPE)).map(nests::larder).sum())
                    .isEqualTo(before + tally.delivered() - tally.born());
        }
    }

    @Test
    void searchersGatherOnTrailsThatCoverLittleOfTheGround() {
        Colony colony = new Colony(new TileMap(120, 120), 4000, 5);
        try (World world = run(colony.builder().build(), 500)) {
            FloatGrid scent = colony.scent(world, new FloatGrid(120, 120));
            double strongestTenth = IntStream.range(0, 120 * 120)
                    .mapToDouble(tile -> scent.get(tile % 120, tile / 120))
                    .sorted()
                    .toArray()[120 * 108];
            Position_.Reader at = Position_.in(world);
            long[] searchers = LongStream.of(all(world, Ant_.TYPE))
                    .filter(ant -> !world.has(ant, Carrying_.TYPE))
                    .toArray();
            long onTrails = LongStream.of(searchers)
                    .filter(ant -> scent.get((int) at.x(ant), (int) at.y(ant)) > strongestTenth)
                    .count();

            assertThat((double) onTrails / searchers.length).isGreaterThan(0.4);
        }
    }

    static Stream<TileMap> oddMaps() {
        return Stream.of(
                map("."),
                map("@@@", "@.@", "@@@"),
                map(".@.@", "@.@.", ".@.@"),
                map("..@....", "..@.@@.", "..@...."),
                new TileMap(300, 1),
                new TileMap(1, 300),
                Caves.generate(40, 30, 1));
    }

    @ParameterizedTest
    @MethodSource("oddMaps")
    void foodIsDeliveredAndNothingLeavesTheLargestRegion(TileMap map) {
        Regions regions = new Regions(map);
        try (World world = new Colony(map, 200, 1).builder().build()) {
            Position_.Reader at = Position_.in(world);
            for (int tick = 0; tick < 40; tick++) {
                assertThat(LongStream.of(all(run(world, 10), Position_.TYPE)))
                        .allMatch(each -> regions.at((int) Math.floor(at.x(each)), (int) Math.floor(at.y(each)))
                                == regions.largest());
            }

            assertThat(Tally_.in(world).delivered()).isPositive();
        }
    }

    @Test
    void pilesThatRunOutGrowAgain() {
        try (World world = new Colony(new TileMap(12, 12), 50, 1).builder().build()) {
            long[] piles = all(world, Food_.TYPE);
            long crumbs = LongStream.of(piles).map(Food_.in(world)::crumbs).sum();

            assertThat(Tally_.in(run(world, 900)).delivered()).isGreaterThan(2 * crumbs);
            assertThat(LongStream.of(piles)).noneMatch(world::isAlive);
        }
    }

    @Test
    void theBackdropShowsWallsFloorAndTrails() {
        try (World world = run(SMALL.builder().build(), 300)) {
            BufferedImage backdrop = Picture.backdrop(SMALL, world);
            FloatGrid scent = SMALL.scent(world, new FloatGrid(96, 96));
            Set<Integer> walls = new HashSet<>();
            Set<Integer> floor = new HashSet<>();
            Set<Integer> trails = new HashSet<>();
            for (int y = 0; y < 96; y++) {
                for (int x = 0; x < 96; x++) {
                    if (scent.get(x, y) > 1) {
                        trails.add(backdrop.getRGB(x, y));
                    } else if (scent.get(x, y) == 0) {
                        (SMALL.map().isOpen(x, y) ? floor : walls).add(backdrop.getRGB(x, y));
                    }
                }
            }

            assertThat(walls).hasSize(1).isNotEqualTo(floor);
            assertThat(floor).hasSize(1);
            assertThat(trails).doesNotContainAnyElementsOf(floor).doesNotContainAnyElementsOf(walls);
        }
    }

    @Test
    void aMapOfWallsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Colony(map("@@"), 1, 1))
                .withMessageContaining("all wall");
    }
}
