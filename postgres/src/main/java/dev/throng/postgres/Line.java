package dev.throng.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A way to the database for one thread at a time. Without a pool, it keeps its connection between statements. */
final class Line implements AutoCloseable {
    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private static final long PAUSE_NANOS = 200_000_000;

    private final PostgresMedium medium;
    private @Nullable Connection kept;

    Line(PostgresMedium medium) {
        this.medium = medium;
    }

    <T> T once(Work<T> work) {
        return run(work, Duration.ZERO);
    }

    /** Tries again while the database is away. An attempt that seems to fail may have committed, so it must be repeatable. */
    <T> T patiently(Work<T> work) {
        return run(work, medium.database().address.patience());
    }

    private <T> T run(Work<T> work, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                kept = kept == null ? medium.database().dataSource().getConnection() : kept;
                kept.setAutoCommit(true);
                return work.on(kept);
            } catch (SQLException e) {
                close();
                if (!Sql.isPassing(e)
                        || System.nanoTime() - deadline >= 0
                        || Thread.currentThread().isInterrupted()) {
                    throw Sql.failure("write to " + medium, e);
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            } finally {
                if (medium.database().pooled) {
                    close();
                }
            }
        }
    }

    @Override
    public void close() {
        Sql.closeQuietly(kept);
        kept = null;
    }
}
