package dev.throng.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the script starts once it has found a JDK. The property {@code throng.checkout} names the checkout, and
 * {@code throng.jdk} and {@code throng.oldestJdk} describe the JDKs as {@link Jdk#parse} reads them.
 */
public final class ThrongLauncher {
    private ThrongLauncher() {}

    public static void main(String[] words) throws InterruptedException {
        Checkout checkout = new Checkout(
                Path.of(System.getProperty("throng.checkout")),
                Jdk.parse(System.getProperty("throng.jdk")),
                Optional.of(System.getProperty("throng.oldestJdk", ""))
                        .filter(text -> !text.isEmpty())
                        .map(Jdk::parse));
        List<String> arguments = List.of(words).subList(1, words.length);
        try {
            switch (words[0]) {
                case "prepare" -> BuildCache.prepare(checkout, arguments).forEach(System.out::println);
                case "new" -> NewCommand.run(checkout, arguments);
                case "install" -> PackagingCommands.install(checkout, arguments);
                case "archive" -> PackagingCommands.archive(checkout, arguments);
                case "compare-api" -> CompareApiCommand.run(checkout, arguments);
                case "check-install" -> CheckInstallCommand.run(checkout, arguments);
                case "test" -> TestCommand.run(checkout, arguments);
                case "test-outside" -> TestCommand.runOutside(checkout, arguments);
                default -> throw CommandExit.refusal("Unknown command '" + words[0] + "'.");
            }
        } catch (CommandExit exit) {
            System.exit(exit.code);
        } catch (InvalidPathException e) {
            Messages.say("Java cannot use the name " + e.getInput() + " in this locale. Set LC_ALL=C.UTF-8.");
            System.exit(2);
        } catch (IOException | UncheckedIOException e) {
            Messages.say(e.toString());
            System.exit(1);
        }
    }
}
