package dev.throng.launcher;

import java.nio.file.Path;

/** An installed JDK. Its {@code version} is like {@code 17.0.15}. */
record Jdk(int feature, String version, Path home) {
    static final int FIRST_WITH_VECTORS = 21;

    /** Reads "feature interim update home". */
    static Jdk parse(String text) {
        String[] parts = text.split(" ", 4);
        return new Jdk(Integer.parseInt(parts[0]), String.join(".", parts[0], parts[1], parts[2]), Path.of(parts[3]));
    }

    boolean hasVectors() {
        return feature >= FIRST_WITH_VECTORS;
    }

    Path tool(String name) {
        return home.resolve("bin").resolve(name);
    }

    @Override
    public String toString() {
        return "JDK " + feature + " (" + home + ")";
    }
}
