package dev.throng.spatial;

import dev.throng.spatial.kernel.KernelLoader;
import dev.throng.spatial.kernel.ScalarKernels;

/** The code that tests candidates. Both kernels give the same hits in the same order. */
public enum Kernel {
    /** The vector kernel where it is available and faster, and otherwise the scalar one. */
    AUTO,
    /** Plain Java, which runs everywhere. */
    SCALAR,
    /** The Vector API. Needs JDK 21 or later, {@code throng-simd} and {@code --add-modules jdk.incubator.vector}. */
    VECTOR;

    /** Says whether this choice can be used in this JVM. */
    public boolean isAvailable() {
        return this != VECTOR || KernelLoader.hasVector();
    }

    /**
     * Returns what this choice comes to in this JVM: {@link #SCALAR} or {@link #VECTOR}.
     *
     * @throws IllegalStateException if this is {@code VECTOR} and it is not available; the message says what is missing
     */
    public Kernel resolve() {
        boolean vector = this == VECTOR || (this == AUTO && KernelLoader.prefersVector());
        return KernelLoader.load(vector) instanceof ScalarKernels ? SCALAR : VECTOR;
    }
}
