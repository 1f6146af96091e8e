package dev.throng.store;

import dev.throng.collections.CheckReturnValue;
import dev.throng.store.file.Directory;
import dev.throng.store.file.FileMedium;
import dev.throng.store.log.Log;
import dev.throng.store.log.SavePolicy;
import dev.throng.store.log.ThreadTask;
import dev.throng.store.medium.Medium;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import dev.throng.world.save.WorldStore;
import java.nio.file.Path;

/**
 * A place for one world, and how to save it there. It is only a description: it is immutable, holds nothing open, and
 * can be used from any thread. Whatever the durability, a commit, {@link World#save} and closing the world all save.
 */
public final class Store implements WorldStore {
    private final Medium medium;
    private final SavePolicy policy;

    private Store(Medium medium, SavePolicy policy) {
        this.medium = medium;
        this.policy = policy;
    }

    /**
     * Returns the store in a directory, which is made when it is first written. It is {@code grouped(10)}, and retains
     * 256 MiB. docs/save-format.md describes its files.
     */
    public static Store at(Path directory) {
        return on(new FileMedium(new Directory(directory)));
    }

    /** As {@link #at}, on another kind of storage. */
    public static Store on(Medium medium) {
        return new Store(medium, new SavePolicy(10, false, 256L << 20));
    }

    /** Makes each tick durable before {@link World#tick} returns. */
    @CheckReturnValue
    public Store everyTick() {
        return new Store(medium, new SavePolicy(1, true, policy.retainedBytes()));
    }

    /** Takes a record at each tick whose number is a multiple of this, and writes it in the background. */
    @CheckReturnValue
    public Store grouped(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("A record must cover at least one tick, not " + ticks + ".");
        }
        return new Store(medium, new SavePolicy(ticks, false, policy.retainedBytes()));
    }

    /** Takes no record unless one is asked for. */
    @CheckReturnValue
    public Store onDemand() {
        return new Store(medium, new SavePolicy(SavePolicy.NEVER, false, policy.retainedBytes()));
    }

    /** Keeps as much history as fits in this many bytes. The last checkpoint and its log are kept whatever their size. */
    @CheckReturnValue
    public Store retain(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("A store cannot retain " + bytes + " bytes.");
        }
        return new Store(medium, new SavePolicy(policy.ticks(), policy.waits(), bytes));
    }

    @Override
    public Journal open() {
        return Log.open(medium, policy, new ThreadTask("throng-log"), new ThreadTask("throng-checkpoint"));
    }

    /** Says whether a world has been saved here. */
    public boolean exists() {
        try (Medium.Reader reader = medium.read()) {
            return reader.checkpoints().length > 0;
        }
    }

    /** Returns what is saved here. It can be read while a world is writing. */
    public History history() {
        return new History(medium, fraction -> {});
    }

    /**
     * Saves a state here as a new world: a fork, a backup or an import.
     *
     * @throws SaveException if a world has been saved here already
     */
    public void create(WorldState state) {
        write(state, false);
    }

    /** As {@link #create}, in place of any world that is here and its history. A crash leaves one or the other. */
    public void replace(WorldState state) {
        // What is here is given up only for a state that will open.
        state.validate();
        write(state, true);
    }

    private void write(WorldState state, boolean replaces) {
        RecordBuffer record = RecordBuffer.create();
        state.writeTo(record);
        try (Medium.Writer writer = medium.write()) {
            if (!replaces && exists()) {
                throw new SaveException(medium + " holds a saved world already. Choose another place.");
            }
            writer.reset(state.revision(), state.tick(), record);
        }
    }

    /** Names the place. */
    @Override
    public String toString() {
        return medium.toString();
    }
}
