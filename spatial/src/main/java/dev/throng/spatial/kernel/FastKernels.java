package dev.throng.spatial.kernel;

/** Kernels that another module provides. They are slow, and allocate, until the JIT has compiled them. */
public interface FastKernels extends Kernels {
    /** Says whether, once compiled, they beat the scalar ones on this processor. */
    boolean paysOff();

    /** Returns how many bytes this thread has allocated, or a negative number if the JVM does not count them. */
    long allocatedBytes();
}
