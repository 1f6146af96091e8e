package dev.throng.postgres;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A way to one schema of the database, which retries passing failures. An attempt that seems to fail may have committed,
 * so every statement must be repeatable. Without a pool it keeps one connection, and a thread that finds that busy opens another.
 */
final class Connector implements AutoCloseable {
    interface Attempt<T> {
        T within(Duration timeout) throws SQLException;
    }

    private static final long PAUSE_NANOS = 200_000_000;

    final Database database;
    private final String doing;
    private volatile String searchPath = "";

    /** Until the database has answered once, silence more likely means a wrong URL, and is reported at once. */
    private volatile boolean answered;

    private @Nullable SqlSession kept;
    private boolean closed;

    /** Takes the words for a failure that follow "Cannot". */
    Connector(Database database, String doing) {
        this.database = database;
        this.doing = doing;
    }

    /** Returns one to the same schema, with a connection of its own. */
    Connector another(String doing) {
        Connector other = new Connector(database, doing);
        other.searchPath = searchPath;
        other.answered = answered;
        return other;
    }

    /** Returns where its statements look for tables, or "" for wherever the connection does. */
    String searchPath() {
        return searchPath;
    }

    void setSearchPath(String schemas) {
        searchPath = schemas;
    }

    <T> List<T> read(Sql.Column<T> column, String sql, Object... parameters) {
        return withRetries(timeout -> transact(timeout, false, column, sql, parameters));
    }

    <T> List<T> write(Sql.Column<T> column, String sql, Object... parameters) {
        return withRetries(timeout -> transact(timeout, true, column, sql, parameters));
    }

    /** Makes a single attempt, and says whether the statement gave a row. */
    boolean writeOnce(String sql, Object... parameters) throws SQLException {
        return !transact(database.address.socketTimeout(), true, Sql.NUMBER, sql, parameters)
                .isEmpty();
    }

    private <T> List<T> transact(
            Duration timeout, boolean writes, Sql.Column<T> column, String sql, Object... parameters)
            throws SQLException {
        SqlSession session = borrow(timeout);
        boolean keeps = false;
        try {
            List<T> rows = session.transact(writes, searchPath, column, sql, parameters);
            keeps = keep(session);
            return rows;
        } finally {
            if (!keeps) {
                session.close();
            }
        }
    }

    /** Returns a session, which is the caller's to close. */
    SqlSession borrow(Duration timeout) throws SQLException {
        SqlSession session = takeKept();
        if (session == null) {
            session = new SqlSession(database.dataSource().getConnection());
        }
        answered = true;
        try {
            session.prepare(timeout);
            return session;
        } catch (SQLException e) {
            session.close();
            throw e;
        }
    }

    private synchronized @Nullable SqlSession takeKept() {
        SqlSession session = kept;
        kept = null;
        return session;
    }

    private synchronized boolean keep(SqlSession session) {
        if (kept != null || closed || database.pooled) {
            return false;
        }
        kept = session;
        return true;
    }

    /**
     * Gives up only when an attempt fails that began after the patience had run out, and never after just one, which may
     * have met a stale connection. A time-out doubles the next, in case the server is only slow. An interrupt waits.
     */
    <T> T withRetries(Attempt<T> attempt) {
        long deadline = System.nanoTime() + database.address.patience().toNanos();
        Duration timeout = database.address.socketTimeout();
        boolean interrupted = false;
        try {
            for (boolean first = true; ; first = false) {
                interrupted |= Thread.interrupted();
                boolean last = !first && System.nanoTime() - deadline >= 0;
                try {
                    return attempt.within(timeout);
                } catch (SQLException e) {
                    if (last || !Failures.isPassing(e) || (!answered && Failures.isUnanswered(e))) {
                        throw Failures.explain(doing, e);
                    }
                    timeout = Failures.isTimeout(e) ? timeout.multipliedBy(2) : timeout;
                    LockSupport.parkNanos(first ? 0 : PAUSE_NANOS);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        Sql.closeQuietly(takeKept());
    }
}
