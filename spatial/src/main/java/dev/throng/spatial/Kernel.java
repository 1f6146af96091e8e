package dev.throng.spatial;

import dev.throng.spatial.engine.KernelLoader;

/** The code that tests candidates. Both kernels give the same hits in the same order. */
public enum Kernel {
    /**
     * The vector kernel where it is available and faster, and otherwise the scalar one. The scalar one also stands in
     * while a background thread gets the vector one compiled, so that no query stalls or allocates.
     */
    AUTO,
    /** Plain Java, which runs everywhere. */
    SCALAR,
    /** The Vector API. Needs JDK 21 or later, {@code throng-simd} and {@code --add-modules jdk.incubator.vector}.
     * Making the first such index waits for it to be compiled, for five seconds at most. */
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
        return KernelLoader.meansVector(this) ? VECTOR : SCALAR;
    }
}
