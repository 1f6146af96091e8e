package dev.throng.postgres;

import dev.throng.world.SaveException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements with parameters, and what their failures mean. */
final class Sql {
    interface Column<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Sql() {}

    static PreparedStatement prepare(Connection connection, String sql, Object... parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    static <T> List<T> list(Connection connection, Column<T> column, String sql, Object... parameters)
            throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, parameters);
                ResultSet rows = statement.executeQuery()) {
            List<T> values = new ArrayList<>();
            while (rows.next()) {
                values.add(column.read(rows));
            }
            return values;
        }
    }

    static List<Long> numbers(Connection connection, String sql, Object... parameters) throws SQLException {
        return list(connection, row -> row.getLong(1), sql, parameters);
    }

    static int update(Connection connection, String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, parameters)) {
            return statement.executeUpdate();
        }
    }

    /** Says whether the connection was lost, or the server is stopping or starting. A pool's time-out may have no state. */
    static boolean isPassing(SQLException failure) {
        String state = failure.getSQLState();
        return state == null || state.startsWith("08") || state.startsWith("57P");
    }

    static SaveException failure(String doing, SQLException cause) {
        String reason = String.valueOf(cause.getMessage())
                .strip()
                .replaceAll("\\s+", " ")
                .replaceFirst("\\.$", "");
        String remedy =
                reason.contains("password") ? " The password comes from the environment variable PGPASSWORD." : "";
        return new SaveException("Cannot " + doing + ": " + reason + "." + remedy, cause);
    }

    static void closeQuietly(@Nullable AutoCloseable resource) {
        try {
            if (resource != null) {
                resource.close();
            }
        } catch (Exception e) {
            // Whatever was acknowledged has been committed, so nothing depends on this.
        }
    }
}
