package dev.throng.cli;

import java.util.List;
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
    private CommandLines() {}

    /** Wraps a picocli command and its subcommands. A fault in Throng itself keeps its stack trace, and exits with 1. */
    public static CommandLine of(Object command) {
        CommandLine line = new CommandLine(command)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(CommandLines::execute)
                .setParameterExceptionHandler(
                        (mistake, arguments) -> report(mistake.getCommandLine(), explain(mistake)))
                .setExecutionExceptionHandler((failure, failed, parsed) -> {
                    if (failure instanceof UserMistakeException) {
                        return report(failed, String.valueOf(failure.getMessage()));
                    }
                    throw failure;
                });
        line.getCommandSpec()
                .versionProvider(new Version())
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

    private static int execute(ParseResult parsed) {
        try {
            return new RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            List<CommandLine> commands = parsed.asCommandLineList();
            report(
                    commands.get(commands.size() - 1),
                    "Out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB. Ask for less, or allow more, as in JDK_JAVA_OPTIONS=-Xmx8g.");
            return ExitCode.SOFTWARE;
        }
    }

    private static String explain(ParameterException mistake) {
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            boolean takesCommand = mistake.getCommandLine().getCommand() instanceof Throng;
            String kind = unmatched.isUnknownOption() ? "option" : takesCommand ? "command" : "argument";
            message = "Unknown " + kind + " '" + unmatched.getUnmatched().get(0) + "'";
        }
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        return message + (message.endsWith(".") ? "" : ".") + " See '" + command + " --help'.";
    }

    private static int report(CommandLine line, String message) {
        line.getErr().println(line.getCommandSpec().qualifiedName() + ": " + message.replaceAll("\\s*\\R\\s*", " "));
        line.getErr().flush();
        return ExitCode.USAGE;
    }
}
