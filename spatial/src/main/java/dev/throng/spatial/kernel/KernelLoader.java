package dev.throng.spatial.kernel;

import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the vector kernels, once, and only when an index may want them. */
public final class KernelLoader {
    private KernelLoader() {}

    public static boolean hasVector() {
        return Lookup.VECTOR != null;
    }

    public static boolean prefersVector() {
        return Lookup.VECTOR != null && Lookup.VECTOR.isFast();
    }

    public static Kernels load(boolean vector) {
        if (!vector) {
            return ScalarKernels.INSTANCE;
        }
        if (Lookup.VECTOR == null) {
            throw new IllegalStateException(
                    "The vector kernel is not available: " + Lookup.obstacle() + ", or ask for Kernel.AUTO.");
        }
        return Lookup.VECTOR;
    }

    private static final class Lookup {
        static final @Nullable Kernels VECTOR = find();

        private static boolean hasVectorApi() {
            return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        }

        // The provider is not touched on an older JDK, which could not read its class files.
        private static @Nullable Kernels find() {
            if (Runtime.version().feature() < 21 || !hasVectorApi()) {
                return null;
            }
            try {
                return ServiceLoader.load(Kernels.class, Kernels.class.getClassLoader())
                        .findFirst()
                        .orElse(null);
            } catch (ServiceConfigurationError | LinkageError incompatible) {
                return null;
            }
        }

        static String obstacle() {
            if (Runtime.version().feature() < 21) {
                return "this is JDK " + Runtime.version().feature() + ". Use JDK 21 or later";
            }
            return hasVectorApi()
                    ? "no throng-simd that suits this JDK was found. Add it to the class or module path"
                    : "the Vector API is not loaded. Start the JVM with --add-modules jdk.incubator.vector";
        }
    }
}
