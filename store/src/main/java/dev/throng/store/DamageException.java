package dev.throng.store;

import dev.throng.world.SaveException;
import org.jspecify.annotations.Nullable;

/** Something that was saved is missing, or is not as it was written. {@link History#lastGood} reads what is left. */
public final class DamageException extends SaveException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final long offset;

    /** Makes one for a place in a file, or in whatever else a medium has. */
    public DamageException(String file, long offset, String problem, @Nullable Throwable cause) {
        super(
                file + " is damaged at offset " + offset + ": " + problem
                        + ". Nothing was changed. Restore a backup, or "
                        + "go on from the last good tick with History.lastGood or `throng fork --last-good`.",
                cause);
        this.file = file;
        this.offset = offset;
    }

    /** Returns the file. */
    public String file() {
        return file;
    }

    /** Returns where the damaged record starts. */
    public long offset() {
        return offset;
    }
}
