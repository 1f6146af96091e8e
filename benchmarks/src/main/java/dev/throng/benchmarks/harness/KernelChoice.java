package dev.throng.benchmarks.harness;

import java.util.List;
import java.util.Locale;

/** The kernel that Throng's trials are to use. */
public enum KernelChoice {
    SCALAR,
    VECTOR;

    private static final String PROPERTY = "throng.bench.kernel";
    private static final String MODULE = "jdk.incubator.vector";

    /** In a fork, what the user asked for; elsewhere the best that this JVM can run. */
    public static KernelChoice current() {
        return valueOf(System.getProperty(PROPERTY, best().name()));
    }

    /** Makes this the choice of trials in this JVM. */
    public void adopt() {
        System.setProperty(PROPERTY, name());
    }

    public static KernelChoice best() {
        boolean hasVectors = Runtime.version().feature() >= 21
                && ModuleLayer.boot().findModule(MODULE).isPresent();
        return hasVectors ? VECTOR : SCALAR;
    }

    /** The flags that carry this choice to a fork. A scalar fork lacks the module, so nothing can pick vectors. */
    List<String> flags() {
        String property = "-D" + PROPERTY + "=" + name();
        return this == VECTOR ? List.of(property, "--add-modules=" + MODULE) : List.of(property);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
