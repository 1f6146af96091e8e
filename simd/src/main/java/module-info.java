import org.jspecify.annotations.NullMarked;

/**
 * Vector API kernels for spatial indexes. There is nothing to call: put this module on the class or module path, and
 * start JDK 21 or later with {@code --add-modules jdk.incubator.vector}.
 */
@NullMarked
module dev.throng.simd {
    requires dev.throng.spatial;
    requires jdk.management;
    requires static jdk.incubator.vector;

    provides dev.throng.spatial.kernel.FastKernels with
            dev.throng.simd.VectorKernels;
}
