package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridTest {
    @Seeded
    void gridsActAsNestedArrays(SplittableRandom random) {
        int width = 1 + random.nextInt(9);
        int height = 1 + random.nextInt(9);
        int[][] model = new int[height][width];
        IntGrid ints = new IntGrid(width, height);
        ObjectGrid<Integer> objects = new ObjectGrid<>(width, height, 0);
        for (int i = 0; i < 100; i++) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            int columns = random.nextInt(width - x + 1);
            int rows = random.nextInt(height - y + 1);
            for (int row = y; row < y + rows; row++) {
                Arrays.fill(model[row], x, x + columns, i);
            }
            ints.fill(x, y, columns, rows, i);
            objects.fill(x, y, columns, rows, i);
            model[y][x] = -i;
            ints.set(x, y, -i);
            objects.setAt(objects.index(x, y), -i);

            int[] intRow = new int[width];
            Integer[] objectRow = new Integer[width];
            ints.getRow(y, intRow);
            objects.getRow(y, objectRow);
            assertArrayEquals(model[y], intRow);
            int target = random.nextInt(height);
            model[target] = intRow;
            ints.setRow(target, intRow);
            objects.setRow(target, objectRow);
            for (int cell = 0; cell < ints.cellCount(); cell++) {
                int expected = model[ints.y(cell)][ints.x(cell)];
                assertEquals(expected, ints.getAt(cell));
                assertEquals(expected, objects.getOr(ints.x(cell), ints.y(cell), 999));
            }
        }
        IntGrid copy = new IntGrid(width, height);
        copy.copyFrom(ints);
        assertArrayEquals(ints.array(), copy.array());
    }

    @Seeded
    void neighboursAreTheCellsWithinOneStep(SplittableRandom random) {
        Grid grid = new ByteGrid(1 + random.nextInt(4), 1 + random.nextInt(4));
        int x = random.nextInt(grid.width());
        int y = random.nextInt(grid.height());
        IntList found = IntList.of(99);
        for (Neighbours which : Neighbours.values()) {
            double reach = which == Neighbours.FOUR ? 1.1 : 1.5;
            grid.neighbours(x, y, which, found);
            assertThat(found.toArray())
                    .isEqualTo(IntStream.range(0, grid.cellCount())
                            .filter(cell ->
                                    cell != grid.index(x, y) && Math.hypot(grid.x(cell) - x, grid.y(cell) - y) < reach)
                            .toArray());
        }
    }

    @Test
    void nothingWrapsIntoTheNextRow() {
        FloatGrid grid = new FloatGrid(3, 2);
        grid.fill(1);
        assertThat(grid.getOr(3, 0, -1)).isEqualTo(-1);
        assertThatThrownBy(() -> grid.get(3, 0)).hasMessageContaining("(3, 0) is outside the 3 x 2 grid");
        assertThatThrownBy(() -> grid.fill(1, 0, Integer.MAX_VALUE, 1, 9)).hasMessageContaining("not within");
        assertThatThrownBy(() -> grid.setRow(0, new float[2])).hasMessageContaining("only 2");
        assertThatThrownBy(() -> grid.copyFrom(new FloatGrid(2, 3))).hasMessageContaining("2 x 3");
        assertThatThrownBy(() -> new LongGrid(65_536, 65_536)).hasMessageContaining("65536 x 65536");
        assertThat(grid.array()).containsOnly(1);
    }
}
