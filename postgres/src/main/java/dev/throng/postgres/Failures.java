package dev.throng.postgres;

import dev.throng.world.SaveException;
import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.util.Set;

/** What the codes in PostgreSQL's list of errors mean for a caller who could try again. */
final class Failures {
    /** A lost connection, a transaction that was rolled back, a lack of resources, and an operator's intervention. */
    private static final Set<String> PASSING_CLASSES = Set.of("08", "40", "53", "57");

    /** A violated constraint, and a dropped database. */
    private static final Set<String> LASTING = Set.of("40002", "57P04");

    /** What a standby says to a writer until it has been promoted. */
    private static final Set<String> STANDBY = Set.of("0A000", "25006");

    private static final Set<String> PASSING = Set.of(
            "25P03", // idle_in_transaction_session_timeout
            "25P04", // transaction_timeout
            "26000", // a pooler has dropped a prepared statement
            "55000", // the database takes no connections for now
            "55006", // object_in_use
            "55P03", // lock_not_available
            "58000", // system_error
            "58030", // io_error
            "72000"); // snapshot_too_old

    private static final String WRONG_PASSWORD = "28P01";

    private Failures() {}

    /** Says whether a later attempt may succeed. A pool's time-out may have no code. */
    static boolean isPassing(SQLException failure) {
        String state = failure.getSQLState();
        return state == null
                || PASSING.contains(state)
                || STANDBY.contains(state)
                || (PASSING_CLASSES.stream().anyMatch(state::startsWith) && !LASTING.contains(state));
    }

    /** Says whether a failure to connect came before any answer from PostgreSQL, as with a mistake in the URL. */
    static boolean isUnanswered(SQLException failure) {
        return String.valueOf(failure.getSQLState()).startsWith("08");
    }

    static boolean isTimeout(SQLException failure) {
        return failure.getCause() instanceof SocketTimeoutException;
    }

    static SaveException explain(String doing, SQLException cause) {
        String reason = String.valueOf(cause.getMessage())
                .strip()
                .replaceAll("\\s+", " ")
                .replaceFirst("\\.$", "");
        String remedy = WRONG_PASSWORD.equals(cause.getSQLState()) || reason.contains("password")
                ? " The password comes from the environment variable PGPASSWORD."
                : "";
        return new SaveException("Cannot " + doing + ": " + reason + "." + remedy, cause);
    }
}
