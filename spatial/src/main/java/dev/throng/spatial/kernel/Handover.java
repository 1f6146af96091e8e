package dev.throng.spatial.kernel;

import java.util.concurrent.TimeUnit;

/** Uses the scalar kernels until a rehearsal, on a thread of its own, has got the fast ones compiled. */
final class Handover implements Kernels {
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private final FastKernels fast;
    private final long deadline = System.nanoTime() + PATIENCE_NANOS;
    private final Thread rehearsal;
    private volatile boolean failed;
    private volatile Kernels current = ScalarKernels.INSTANCE;

    private Handover(FastKernels fast) {
        this.fast = fast;
        rehearsal = new Thread(null, this::rehearse, "throng-kernel-warm-up", 0, false);
        rehearsal.setDaemon(true);
    }

    static Handover start(FastKernels fast) {
        Handover handover = new Handover(fast);
        handover.rehearsal.start();
        return handover;
    }

    /** Gives the rehearsal a few seconds from its start to end, and returns the fast kernels however far it got. */
    Kernels await() {
        try {
            TimeUnit.NANOSECONDS.timedJoin(rehearsal, deadline - System.nanoTime());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return fast;
    }

    /** Says whether the rehearsal has given up, which leaves the scalar kernels in use for good. */
    boolean hasFailed() {
        return failed;
    }

    @Override
    public int overlap(Packed packed, Scan scan, int[] out, int[] high, int count) {
        return current.overlap(packed, scan, out, high, count);
    }

    @Override
    public int within(Packed packed, Scan scan, int[] out, int[] high, int count) {
        return current.within(packed, scan, out, high, count);
    }

    @Override
    public int rings(Packed packed, Scan scan, int[] slots, int[] rings) {
        return current.rings(packed, scan, slots, rings);
    }

    @Override
    public int along(Packed packed, Scan scan, int[] slots) {
        return current.along(packed, scan, slots);
    }

    @Override
    public int pairs(Packed packed, PairScan scan, int[] first, int[] second) {
        return current.pairs(packed, scan, first, second);
    }

    @Override
    public int rowPairs(Packed packed, CellRow row, int[] first, int[] second) {
        return current.rowPairs(packed, row, first, second);
    }

    private void rehearse() {
        try {
            current = new Rehearsal(fast).run() ? fast : current;
        } finally {
            failed = current == ScalarKernels.INSTANCE;
        }
    }
}
