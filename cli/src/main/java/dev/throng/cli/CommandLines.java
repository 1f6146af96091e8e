package dev.throng.cli;

import dev.throng.store.DamageException;
import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Gives every command the same manners: help, a version, and one line for a user's mistake. */
public final class CommandLines {
    /** What a shell reports of a program that SIGPIPE ended. */
    private static final int CLOSED_PIPE = 141;

    private CommandLines() {}

    /** Wraps a picocli command and its subcommands. A fault in Throng itself keeps its stack trace, and exits with 1. */
    public static CommandLine of(Object command) {
        CommandLine line = new CommandLine(command)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(CommandLines::execute)
                .setParameterExceptionHandler(
                        (mistake, arguments) -> report(mistake.getCommandLine(), explain(mistake)))
                .setExecutionExceptionHandler((failure, failed, parsed) -> report(failed, failure));
        line.getCommandSpec()
                .versionProvider(CommandLines::version)
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
        return line;
    }

    /** Returns the version that the build wrote into the jar. */
    private static String[] version() {
        String version = ResourceBundle.getBundle("dev.throng.cli.build").getString("version");
        return new String[] {"throng " + version + " (Java " + Runtime.version() + ")"};
    }

    private static int execute(ParseResult parsed) {
        try {
            return new RunLast().execute(parsed);
        } catch (StandardOutput.Failure e) {
            return report(parsed.commandSpec().commandLine(), e);
        } catch (OutOfMemoryError e) {
            List<CommandLine> commands = parsed.asCommandLineList();
            report(
                    commands.get(commands.size() - 1),
                    "Out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB. Ask for less, or allow more, as in JDK_JAVA_OPTIONS=-Xmx8g.");
            return ExitCode.SOFTWARE;
        }
    }

    private static int report(CommandLine line, StandardOutput.Failure failure) {
        if (!failure.isClosedPipe()) {
            report(line, String.valueOf(failure.getMessage()));
        }
        return failure.isClosedPipe() ? CLOSED_PIPE : ExitCode.SOFTWARE;
    }

    private static int report(CommandLine line, Exception failure) throws Exception {
        Throwable cause = failure instanceof TickFailedException ? failure.getCause() : failure;
        if (cause instanceof StandardOutput.Failure output) {
            return report(line, output);
        } else if (cause instanceof UserMistakeException || cause instanceof SaveException) {
            report(line, String.valueOf(cause.getMessage()));
            return failure instanceof TickFailedException || isFault(cause) ? ExitCode.SOFTWARE : ExitCode.USAGE;
        }
        throw failure;
    }

    /** Tells damage, a failing disk and a lack of memory from a wrong name, a wrong tick or a save that is in use. */
    private static boolean isFault(Throwable failure) {
        if (failure instanceof DamageException || failure instanceof OutOfMemoryError) {
            return true;
        } else if (failure instanceof IOException) {
            return !(failure instanceof FileSystemException || failure instanceof FileNotFoundException);
        }
        return failure.getCause() != null && isFault(failure.getCause());
    }

    private static String explain(ParameterException mistake) {
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            boolean takesCommand = mistake.getCommandLine().getCommand() instanceof Throng;
            String kind = unmatched.isUnknownOption() ? "option" : takesCommand ? "command" : "argument";
            message = "Unknown " + kind + " '" + unmatched.getUnmatched().get(0) + "'";
        }
        // A URL in the wrong place would be repeated, with any password in it.
        message = message.replaceAll("(?i)(jdbc:|postgres(ql)?://)[^\\s']*", "$1...");
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        return message + (message.endsWith(".") ? "" : ".") + " See '" + command + " --help'.";
    }

    private static int report(CommandLine line, String message) {
        line.getErr().println(line.getCommandSpec().qualifiedName() + ": " + message.replaceAll("\\s*\\R\\s*", " "));
        line.getErr().flush();
        return ExitCode.USAGE;
    }
}
