package dev.throng.launcher;

/** Ends the command with an exit code. Whatever there was to say has been said. */
final class CommandExit extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int code;

    CommandExit(int code) {
        this.code = code;
    }

    /** Reports a mistake that the user can mend. */
    static CommandExit refusal(String message) {
        Messages.say(message);
        return new CommandExit(2);
    }

    static CommandExit failure(String message) {
        Messages.say(message);
        return new CommandExit(1);
    }
}
