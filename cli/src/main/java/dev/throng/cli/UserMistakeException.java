package dev.throng.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that the user can mend. It ends the command with its message on one line, and exit code 2. */
public final class UserMistakeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message names the cause, the offending value and the remedy. */
    public UserMistakeException(String message) {
        super(message);
    }

    /**
     * Reports that a file which the user named could not be used.
     *
     * @param action what was tried, such as "read the map"
     */
    public static UserMistakeException cannot(String action, Path file, IOException cause) {
        return new UserMistakeException("Cannot " + action + " " + file + ": " + reason(cause) + ".");
    }

    /** Calls a library with what the user gave, and takes a refusal for the user's mistake. */
    static <T> T unlessRefused(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new UserMistakeException(String.valueOf(e.getMessage()));
        }
    }

    static void checkRange(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new UserMistakeException(
                    option + " must be from " + least + " to " + most + ", but is " + value + ".");
        }
    }

    private static @Nullable String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return cause instanceof FileSystemException e && e.getReason() != null ? e.getReason() : cause.getMessage();
    }
}
