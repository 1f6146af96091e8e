package dev.throng.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements with parameters. */
final class Sql {
    interface Column<T> {
        T read(ResultSet row) throws SQLException;
    }

    static final Column<Long> NUMBER = row -> row.getLong(1);
    static final Column<String> TEXT = row -> row.getString(1);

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
        try (PreparedStatement statement = prepare(connection, sql, parameters)) {
            return list(statement.executeQuery(), column);
        }
    }

    static <T> List<T> list(ResultSet rows, Column<T> column) throws SQLException {
        List<T> values = new ArrayList<>();
        while (rows.next()) {
            values.add(column.read(rows));
        }
        return values;
    }

    /** Returns some parameters, and then some more. */
    static Object[] join(Object[] first, Object... rest) {
        Object[] all = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, all, first.length, rest.length);
        return all;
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
