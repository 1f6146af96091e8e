package dev.throng.experiments;

import dev.throng.experiments.file.Heading;
import dev.throng.experiments.file.RowFile;
import dev.throng.experiments.file.RowFiles;
import dev.throng.experiments.file.RowSource;
import dev.throng.world.TickObserver;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * One collector in one world. A tick's rows are in the file before the store hears of that tick, and on disk before the tick
 * is. So the file is never behind a save, and resuming only has to cut it back.
 */
final class CollectorRun implements TickObserver {
    private static final long NONE = -1;

    private final Collector collector;
    private final World world;
    private final RowFile file;

    /** The last tick that the file has rows of. */
    private long lastWritten = NONE;

    /** The tick at which the world opened, until it is recorded. That waits for what the program spawns after building. */
    private long owed = NONE;

    private CollectorRun(Collector collector, World world, RowFile file) {
        this.collector = collector;
        this.world = world;
        this.file = file;
    }

    static CollectorRun open(Collector collector, World world) {
        try {
            RowFile file = new RowFile(collector.file(), collector.headings);
            try {
                CollectorRun run = new CollectorRun(collector, world, file);
                run.start(world.time().tick());
                return run;
            } catch (IOException | RuntimeException e) {
                try (file) {
                    throw e;
                }
            }
        } catch (IOException e) {
            throw RowFiles.failure("collect into", collector.file(), e);
        }
    }

    private void start(long tick) throws IOException {
        file.rewrite(kept -> {
            try (RowSource own = file.read()) {
                if (tick > 0) {
                    copy(own, collector.file(), tick, kept);
                } else if (!own.names().isEmpty() && !own.names().get(0).equals(Sampler.TICK.name())) {
                    throw new IllegalStateException(collector.file()
                            + " exists, and is not a collector's file. Choose another name, or delete it.");
                }
            }
            if (tick > 0 && lastWritten == NONE && collector.earlier != null) {
                copyOriginal(collector.earlier, tick, kept);
            }
            requireNoGap(tick);
        });
        owed = tick % collector.every == 0 && lastWritten < tick ? tick : NONE;
    }

    private void copyOriginal(Path original, long tick, Consumer<List<String>> kept) {
        try (RowSource rows = RowFiles.read(original)) {
            copy(rows, original, tick, kept);
        } catch (IOException e) {
            throw RowFiles.failure("continue", original, e);
        }
    }

    private void copy(RowSource rows, Path source, long lastTick, Consumer<List<String>> kept) throws IOException {
        List<String> names = Heading.names(collector.headings);
        if (!rows.names().isEmpty() && !rows.names().equals(names)) {
            throw new IllegalStateException(source + " has the columns " + rows.names() + ", so a run that records "
                    + names + " cannot continue it. Give the collector a new file.");
        }
        lastWritten = NONE;
        for (List<String> row = rows.next(); row != null && tickOf(row) <= lastTick; row = rows.next()) {
            kept.accept(row);
            lastWritten = tickOf(row);
        }
    }

    private static long tickOf(List<String> row) throws IOException {
        try {
            return Long.parseLong(row.get(0));
        } catch (NumberFormatException e) {
            throw new IOException("a row has \"" + row.get(0) + "\" for its tick", e);
        }
    }

    private void requireNoGap(long tick) {
        long due = (tick - 1) / collector.every * collector.every;
        if (collector.sampler.alwaysGivesARow() && lastWritten != NONE && lastWritten < due) {
            throw new IllegalStateException("The rows for " + collector.file() + " end at tick " + lastWritten
                    + ", but the world is at tick " + tick + ", so those between would be missing. "
                    + "Give the collector a new file, or fork the save at tick " + lastWritten + ".");
        }
    }

    @Override
    public void beforeTick() {
        long tick = world.time().tick();
        try {
            // The world has been restored to an earlier tick.
            if (tick < lastWritten) {
                file.rewrite(kept -> {
                    try (RowSource rows = file.read()) {
                        copy(rows, collector.file(), tick, kept);
                    }
                });
            }
            recordOwed();
        } catch (IOException e) {
            throw RowFiles.failure("write", collector.file(), e);
        }
    }

    private void recordOwed() throws IOException {
        if (owed != NONE) {
            owed = NONE;
            recordIfDue();
        }
    }

    @Override
    public void afterTick() {
        try {
            recordIfDue();
        } catch (IOException e) {
            throw RowFiles.failure("write", collector.file(), e);
        }
    }

    private void recordIfDue() throws IOException {
        long tick = world.time().tick();
        if (tick % collector.every == 0 && tick > lastWritten) {
            lastWritten = tick;
            collector.sampler.sample(world, file::append);
            file.flush();
        }
    }

    @Override
    public void beforeSave() {
        try {
            file.sync();
        } catch (IOException e) {
            throw RowFiles.failure("write", collector.file(), e);
        }
    }

    @Override
    public void close() {
        try (file) {
            recordOwed();
        } catch (IOException e) {
            throw RowFiles.failure("write", collector.file(), e);
        }
    }
}
