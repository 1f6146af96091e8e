package dev.throng.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.jdbc.PgConnection;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;

/**
 * A connection in use. Each transaction sets all that it depends on, and only for itself. So the defaults of a pool, a
 * user or a database do not matter, and a pool gets its connection back as it was.
 */
final class SqlSession implements AutoCloseable {
    /** The server gives up on a lock before the client gives up on the server, so that attempts do not pile up there. */
    private static final String SETTINGS = """
            SELECT length(concat(
              set_config('search_path', coalesce(nullif(?, ''), current_setting('search_path')), true),
              set_config('lock_timeout', ?, true),
              set_config('statement_timeout', '0', true),
              set_config('idle_in_transaction_session_timeout', '0', true),
              set_config('client_min_messages', 'warning', true),
              CASE WHEN current_setting('transaction_timeout', true) <> '0'
                THEN set_config('transaction_timeout', '0', true) END,
              CASE WHEN current_setting('synchronous_commit') = 'off' AND current_setting('transaction_read_only') = 'off'
                THEN set_config('synchronous_commit', 'on', true) END))""";

    private static final String COMPLETION_UNKNOWN = "40003";

    final Connection connection;
    private final boolean givenAutoCommit;
    private final int givenTimeout;

    /** The driver's connection, if it has prepareThreshold=-1. It then mixes up the results of statements sent together. */
    private final @Nullable PgConnection forcedBinary;

    private int timeoutMillis;
    private boolean inTransaction;

    /** Takes over a connection, and closes it if that fails. */
    SqlSession(Connection connection) throws SQLException {
        this.connection = connection;
        try {
            givenAutoCommit = connection.getAutoCommit();
            givenTimeout = connection.getNetworkTimeout();
            PgConnection driver =
                    connection.isWrapperFor(PgConnection.class) ? connection.unwrap(PgConnection.class) : null;
            forcedBinary = driver != null && driver.getForceBinary() ? driver : null;
        } catch (SQLException e) {
            Sql.closeQuietly(connection);
            throw e;
        }
    }

    /** Sets how long it waits for an answer, and ends any transaction that a pool has begun. */
    void prepare(Duration timeout) throws SQLException {
        timeoutMillis = (int) Math.min(timeout.toMillis(), Integer.MAX_VALUE);
        connection.setNetworkTimeout(Runnable::run, timeoutMillis);
        connection.setAutoCommit(true);
        forceBinary(false);
    }

    private void forceBinary(boolean on) {
        if (forcedBinary != null) {
            forcedBinary.setForceBinary(on);
            forcedBinary.setPrepareThreshold(on ? -1 : 1);
        }
    }

    private Object[] settings(String searchPath) {
        return new Object[] {searchPath, String.valueOf(timeoutMillis / 2)};
    }

    /** Runs one statement as a transaction. Its commit is sent with it, so a client that freezes holds no lock. */
    <T> List<T> transact(boolean writes, String searchPath, Sql.Column<T> column, String sql, Object... parameters)
            throws SQLException {
        String script = "BEGIN ISOLATION LEVEL READ COMMITTED, READ " + (writes ? "WRITE;" : "ONLY;") + SETTINGS + ";"
                + sql + ";COMMIT";
        try (PreparedStatement statement =
                Sql.prepare(connection, script, Sql.join(settings(searchPath), parameters))) {
            inTransaction = true;
            statement.execute();
            inTransaction = false;
            requireReplicated(statement);
            // The results of BEGIN and of the settings come first.
            statement.getMoreResults();
            if (!statement.getMoreResults()) {
                return List.of();
            }
            try (ResultSet rows = statement.getResultSet()) {
                return Sql.list(rows, column);
            }
        }
    }

    /** A commit whose wait for a synchronous replica was cancelled succeeds with only a warning. */
    private static void requireReplicated(Statement statement) throws SQLException {
        for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
            ServerErrorMessage message = warning instanceof PSQLWarning known ? known.getServerErrorMessage() : null;
            if (message != null && "SyncRepWaitForLSN".equals(message.getRoutine())) {
                throw new SQLException(warning.getMessage(), COMPLETION_UNKNOWN, warning);
            }
        }
    }

    /** Begins a transaction that sees one moment of the database, and lasts until this is closed. */
    void beginSnapshot(String searchPath) throws SQLException {
        connection.setAutoCommit(false);
        try (PreparedStatement statement = Sql.prepare(
                connection,
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;" + SETTINGS,
                settings(searchPath))) {
            statement.execute();
        }
    }

    @Override
    public void close() {
        Sql.closeQuietly(this::restore);
        Sql.closeQuietly(connection);
    }

    private void restore() throws SQLException {
        forceBinary(true);
        if (!connection.getAutoCommit()) {
            connection.rollback();
        } else if (inTransaction) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("ROLLBACK");
            }
        }
        connection.setAutoCommit(givenAutoCommit);
        connection.setNetworkTimeout(Runnable::run, givenTimeout);
    }
}
