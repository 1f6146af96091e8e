package dev.throng.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of the checkout that the tests run in. */
final class Checkout {
    static final Path ROOT = Path.of(System.getProperty("throng.checkout", ".."))
            .toAbsolutePath()
            .normalize();

    private static final String DESCRIPTOR = "src/main/java/module-info.java";

    private Checkout() {}

    /** Returns the folders of the libraries: those at the top that are named modules. */
    static List<String> libraries() {
        return list(ROOT).stream()
                .filter(folder -> Files.exists(folder.resolve(DESCRIPTOR)))
                .map(folder -> folder.getFileName().toString())
                .toList();
    }

    /** Returns the source of a library's module descriptor. */
    static String descriptor(String library) {
        return read(ROOT.resolve(library).resolve(DESCRIPTOR));
    }

    /** Returns the packages that a library exports to everyone. */
    static List<String> exports(String library) {
        return matches("exports\\s+([\\w.]+);", descriptor(library));
    }

    /** Returns the first group of each match. */
    static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Path> walk(Path folder, String suffix) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
