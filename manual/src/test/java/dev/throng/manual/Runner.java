package dev.throng.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Runs compiled pages in a JVM of their own, since they write to the current folder. They import its static members. */
public final class Runner {
    private static final Set<String> CALLED = ConcurrentHashMap.newKeySet();
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

    /** The statements of a snippet. */
    public interface Step {
        void step() throws Exception;
    }

    private Runner() {}

    /** Takes the folder for results, whose child {@code current} is the current one, and the pages' packages. */
    public static void main(String[] arguments) throws IOException {
        Path results = Path.of(arguments[0]);
        System.setOut(new PrintStream(PRINTED, true, UTF_8));
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            Path folder = Files.createDirectory(results.resolve(name));
            ByteArrayOutputStream failure = new ByteArrayOutputStream();
            try {
                Class.forName(name + ".Steps")
                        .asSubclass(Step.class)
                        .getConstructor()
                        .newInstance()
                        .step();
            } catch (Throwable thrown) {
                thrown.printStackTrace(new PrintStream(failure, true, UTF_8));
            }
            Files.write(folder.resolve("called"), CALLED);
            Files.writeString(folder.resolve("printed"), printed());
            Files.write(folder.resolve("failure"), failure.toByteArray());
            CALLED.clear();
            PRINTED.reset();
            Path left = Files.createDirectory(folder.resolve("left"));
            try (Stream<Path> files = Files.list(results.resolve("current"))) {
                for (Path file : files.toList()) {
                    Files.move(file, left.resolve(file.getFileName()));
                }
            }
        }
        Runtime.getRuntime().exit(0);
    }

    /** Notes that the method at this place of a page has been called. */
    public static void called(String place) {
        CALLED.add(place);
    }

    /** Returns what the page has printed so far. */
    public static String printed() {
        return PRINTED.toString(UTF_8);
    }

    /** Returns the first block in a language on a page, such as a file that a snippet reads. */
    public static String block(String page, String language) {
        return Page.read(Checkout.ROOT.resolve(page)).blocks(language).get(0).text();
    }

    /** Runs a snippet that has to throw, and prints the message. */
    public static void printFailure(Step mistake) throws Exception {
        try {
            mistake.step();
        } catch (RuntimeException expected) {
            System.out.println(expected.getMessage());
            return;
        }
        throw new AssertionError("The snippet did not throw.");
    }
}
