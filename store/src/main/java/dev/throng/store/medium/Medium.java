package dev.throng.store.medium;

import dev.throng.store.DamageException;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place for a log of records, and for checkpoints. A checkpoint is a whole record that has the stamp of the log record
 * after which it was taken. Every failure is a {@link SaveException}. Its {@code toString} names the place, without any secret.
 */
public interface Medium {
    /** Opens it for reading, which needs no lock and changes nothing. */
    Reader read();

    /** Opens whatever is left of it, however damaged. Its reader ends the log at the first bad record. */
    default Reader salvage() {
        return read();
    }

    /** Becomes its only writer, and makes it if it does not exist. */
    Writer write();

    /** One reading, on one thread. Damage is a {@link dev.throng.store.DamageException}. */
    interface Reader extends AutoCloseable {
        /** Returns the sequences of the retained checkpoints, rising; none if nothing was ever saved. */
        long[] checkpoints();

        /** Returns the sequence of the last record that was acknowledged. The log may hold a few more. */
        long lastSequence();

        /** Moves to just after a checkpoint, and reads it unless the buffer is null. */
        Stamp seek(long checkpoint, @Nullable RecordBuffer into);

        /** Moves over the next log record, and reads it unless the buffer is null. Returns null at the end. */
        @Nullable
        Stamp next(@Nullable RecordBuffer into);

        /** Returns the exception that says that the last record read makes no sense. */
        DamageException damage(SaveException cause);

        /** Returns the bytes in use. */
        long bytes();

        /** Describes what is amiss but is no damage, such as a torn tail, as far as this reading has come. */
        default List<String> remarks() {
            return List.of();
        }

        @Override
        void close();
    }

    /** The one writer. Each call returns when what it wrote is durable. A checkpoint may run beside an append. */
    interface Writer extends AutoCloseable {
        /** Lets a reader go to the end of the log, and gets ready to append there. The writer closes that reader. */
        void resume(Consumer<Reader> recovery);

        /**
         * Hears, after {@link #resume} and before any append, that the program has accepted what was read. A medium that
         * leaves its repairs until now is not changed by an opening that is refused.
         */
        default void begin() {}

        /** Replaces all that is there, wholly or not at all, with a checkpoint. Returns its sequence. */
        long reset(long revision, long tick, RecordBuffer whole);

        /**
         * Adds the next record to the log.
         *
         * @param checkpointed whether a checkpoint will be taken after it
         */
        void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed);

        /** Adds a checkpoint, and drops the oldest ones with their logs until the rest fits in this many bytes. */
        void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes);

        @Override
        void close();
    }
}
