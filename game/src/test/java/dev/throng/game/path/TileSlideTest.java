package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TileSlideTest {
    private final TileSlide slide = new TileSlide();

    @Test
    void endsWhereCreepingAlongEachAxisEnds() {
        int stopped = 0;
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TileMap map = Levels.random(random, 1, 1);
            for (int trial = 0; trial < 100; trial++) {
                // In eighths of a tile, where floats are exact.
                int[] half = {random.nextInt(1, 10), random.nextInt(1, 10)};
                int[] at = {random.nextInt(8 * map.width()), random.nextInt(8 * map.height())};
                int[] to = {at[0] + random.nextInt(-40, 41), at[1] + random.nextInt(-40, 41)};
                if (overlapsWall(map, at, half)) {
                    continue;
                }
                boolean hit =
                        slide.move(map, half[0] / 8f, half[1] / 8f, at[0] / 8f, at[1] / 8f, to[0] / 8f, to[1] / 8f);
                assertEquals(creep(map, at, half, 0, to[0]), slide.normalX());
                assertEquals(creep(map, at, half, 1, to[1]), slide.normalY());
                assertEquals(at[0] / 8f, slide.x());
                assertEquals(at[1] / 8f, slide.y());
                assertEquals(at[0] != to[0] || at[1] != to[1], hit);
                stopped += hit ? 1 : 0;
            }
        }
        assertThat(stopped).isGreaterThan(1000);
    }

    @Test
    void aBoxRunsAlongTheGroundWhateverTheRounding() {
        TileMap map = new TileMap(8, 4096);
        for (int ground : new int[] {4095, 1000, 3}) {
            map.fill(0, ground, 8, 1, TileMap.WALL);
            for (float half = 0.011f; half < 0.9f; half += 0.013f) {
                slide.move(map, half, half, 1, ground - half, 1, ground + 50);
                slide.move(map, half, half, 1, slide.y(), 7, slide.y() + 0.0005f);
                assertEquals(7, slide.x());
                assertEquals(ground - half, slide.y());
                assertEquals(-1, slide.normalY());
            }
        }
    }

    @Test
    void aBoxCanLeaveAWallButNotTheMap() {
        TileMap map = new TileMap(4, 4);
        map.set(1, 1, TileMap.WALL);
        assertThat(slide.move(map, 0.25f, 0.25f, 1.5f, 1.5f, 3, 1.5f)).isFalse();
        assertThat(slide.move(map, 0.25f, 0.25f, 3, 3, Float.MAX_VALUE, -Float.MAX_VALUE))
                .isTrue();
        assertEquals(3.75f, slide.x());
        assertEquals(0.25f, slide.y());
        assertThat(slide.move(map, 1, 1, -1e30f, 1e30f, 1e30f, -1e30f)).isTrue();
    }

    @Test
    void badSizesAndEndsAreRefused() {
        TileMap map = new TileMap(4, 4);
        assertThatThrownBy(() -> slide.move(map, 0, 1, 1, 1, 2, 2)).hasMessageContaining("TileRay");
        assertThatThrownBy(() -> slide.move(map, 1, Float.NaN, 1, 1, 2, 2)).hasMessageContaining("1.0 x NaN");
        assertThatThrownBy(() -> slide.move(map, 1, 1, 1, 1, Float.NaN, 2)).hasMessageContaining("finite ends");
    }

    /** Moves an eighth at a time, and returns the normal of the wall that was in the way. */
    private static int creep(TileMap map, int[] at, int[] half, int axis, int to) {
        int step = Integer.signum(to - at[axis]);
        while (at[axis] != to) {
            at[axis] += step;
            if (overlapsWall(map, at, half)) {
                at[axis] -= step;
                return -step;
            }
        }
        return 0;
    }

    private static boolean overlapsWall(TileMap map, int[] at, int[] half) {
        for (int x = at[0] - half[0]; x < at[0] + half[0]; x++) {
            for (int y = at[1] - half[1]; y < at[1] + half[1]; y++) {
                if (!map.isOpen(Math.floorDiv(x, 8), Math.floorDiv(y, 8))) {
                    return true;
                }
            }
        }
        return false;
    }
}
