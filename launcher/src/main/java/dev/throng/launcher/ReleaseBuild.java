package dev.throng.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Builds what users get, from nothing, in a scratch folder. */
record ReleaseBuild(Checkout checkout, Path scratch) {
    static ReleaseBuild begin(Checkout checkout) throws IOException, InterruptedException {
        return new ReleaseBuild(checkout, checkout.begin("build"));
    }

    void run(List<String> modules, Object... arguments) throws IOException, InterruptedException {
        checkout.build(scratch, modules)
                .add("-Prelease", "-Dlauncher.skipLib=true")
                .add(arguments)
                .umask("022") // Jars record the modes of their files.
                .runQuietly(scratch.resolve("log"), "The build failed.");
    }

    /** Returns the folder in which a module was built. */
    Path output(String module) {
        return scratch.resolve("throng-" + module);
    }

    /** Returns the BOM and the libraries. */
    List<String> published() throws IOException {
        return Stream.concat(Stream.of("bom"), checkout.libraries(checkout.root()).stream())
                .toList();
    }

    /**
     * Writes the libraries into a Maven repository. Maven's own deploy would put the time of day in their names, and leave
     * records in the local repository.
     */
    void publish(Path repository, String option) throws IOException, InterruptedException {
        run(published(), option, "package");
        String version = checkout.version();
        for (String module : published()) {
            Path target = repository.resolve("dev/throng/throng-" + module).resolve(version);
            FileTrees.delete(target);
            Files.createDirectories(target);
            Files.copy(
                    output(module).resolve(".flattened-pom.xml"),
                    target.resolve("throng-" + module + "-" + version + ".pom"));
            for (Path jar : FileTrees.list(output(module), ".jar")) {
                Files.copy(jar, target.resolve(jar.getFileName()));
            }
            for (Path file : FileTrees.list(target)) {
                Files.writeString(Path.of(file + ".sha1"), sha1(file) + "\n");
            }
        }
    }

    private static String sha1(Path file) throws IOException {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(Files.readAllBytes(file)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-1.", e);
        }
    }
}
