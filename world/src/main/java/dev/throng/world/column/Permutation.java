package dev.throng.world.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A new order for rows, and the memory to apply it to one column after another. */
public final class Permutation {
    /** For each new row, the old row that it takes. */
    public int[] sources = new int[0];

    private float[] floats = new float[0];
    private long[] bits = new long[0];
    private @Nullable Object[] objects = new Object[0];

    public void prepare(int rows) {
        if (sources.length < rows) {
            sources = new int[rows];
            floats = new float[rows];
            bits = new long[rows];
        }
    }

    public void apply(Object column, int size) {
        if (column instanceof float[] values) {
            for (int row = 0; row < size; row++) {
                floats[row] = values[sources[row]];
            }
            System.arraycopy(floats, 0, values, 0, size);
        } else if (column instanceof Object[] values) {
            objects = objects.length < size ? new Object[sources.length] : objects;
            for (int row = 0; row < size; row++) {
                objects[row] = values[sources[row]];
            }
            System.arraycopy(objects, 0, values, 0, size);
            Arrays.fill(objects, 0, size, null);
        } else {
            for (int row = 0; row < size; row++) {
                bits[row] = ColumnArrays.bits(column, sources[row]);
            }
            for (int row = 0; row < size; row++) {
                ColumnArrays.setBits(column, row, bits[row]);
            }
        }
    }

    /** Returns memory for one word of each cluster. */
    public long[] words() {
        return bits;
    }
}
