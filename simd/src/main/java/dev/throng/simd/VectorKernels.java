package dev.throng.simd;

import com.sun.management.ThreadMXBean;
import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.FastKernels;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import dev.throng.spatial.kernel.ScalarKernels;
import dev.throng.spatial.kernel.Scan;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.management.ManagementFactory;

/**
 * The way into the vector kernels. Each is called through a handle that the JIT cannot see through. A kernel that was
 * inlined into a large caller could exhaust the compiler's budget there, and would allocate its vectors for good.
 */
public final class VectorKernels implements FastKernels {
    private final MethodHandle overlapFlat = scanner("overlapFlat");
    private final MethodHandle overlap = scanner("overlap");
    private final MethodHandle withinFlat = scanner("withinFlat");
    private final MethodHandle within = scanner("within");
    private final MethodHandle withinAny = scanner("withinAny");
    private final MethodHandle along = find(RangeKernels.class, "along", Scan.class, int[].class);
    private final MethodHandle pairs = find(PairKernels.class, "pairs", PairScan.class, int[].class, int[].class);
    private final MethodHandle rowPairs = find(PairKernels.class, "rowPairs", CellRow.class, int[].class, int[].class);

    /** For the service loader. */
    public VectorKernels() {}

    @Override
    public int overlap(Packed packed, Scan scan, int[] out, int[] high, int count) {
        return scan(packed.flat ? overlapFlat : overlap, packed, scan, out, high, count);
    }

    @Override
    public int within(Packed packed, Scan scan, int[] out, int[] high, int count) {
        return scan(
                packed.flat ? withinFlat : packed.solid || packed.round ? withinAny : within,
                packed,
                scan,
                out,
                high,
                count);
    }

    @Override
    public int along(Packed packed, Scan scan, int[] slots) {
        try {
            return (int) along.invokeExact(packed, scan, slots);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public int pairs(Packed packed, PairScan scan, int[] first, int[] second) {
        try {
            return (int) pairs.invokeExact(packed, scan, first, second);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public int rowPairs(Packed packed, CellRow row, int[] first, int[] second) {
        try {
            return (int) rowPairs.invokeExact(packed, row, first, second);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public boolean paysOff() {
        return Lanes.COUNT >= 8;
    }

    @Override
    public long allocatedBytes() {
        try {
            return ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
                    ? threads.getCurrentThreadAllocatedBytes()
                    : -1;
        } catch (UnsupportedOperationException | LinkageError absent) {
            return -1;
        }
    }

    private static int scan(MethodHandle kernel, Packed packed, Scan scan, int[] out, int[] high, int count) {
        try {
            int end = (int) kernel.invokeExact(packed, scan, out, high, count);
            return Lanes.PICKS ? end : ScalarKernels.translate(packed, scan, out, high, count, end);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }

    private static MethodHandle scanner(String name) {
        return find(RangeKernels.class, name, Scan.class, int[].class, int[].class, int.class);
    }

    private static MethodHandle find(Class<?> owner, String name, Class<?>... afterColumns) {
        try {
            return MethodHandles.lookup()
                    .findStatic(owner, name, MethodType.methodType(int.class, Packed.class, afterColumns));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The vector kernel " + name + " is missing.", e);
        }
    }
}
