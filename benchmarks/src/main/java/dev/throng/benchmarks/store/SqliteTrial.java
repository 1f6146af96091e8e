package dev.throng.benchmarks.store;

import dev.throng.benchmarks.harness.TemporaryFolder;
import dev.throng.benchmarks.harness.Trial;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.IntFunction;

/** SQLite through JDBC, in WAL mode with full sync, a cache that holds the table, prepared statements and batches. */
abstract class SqliteTrial implements Trial {
    private static final String MOVERS = "x REAL, y REAL, vx REAL, vy REAL";
    private static final String MOVE = "UPDATE entity SET x = ?, y = ? WHERE id = ?";

    private interface Sql<T> {
        T run() throws SQLException;
    }

    final Herd herd;
    final Connection connection;
    final PreparedStatement update;
    private final TemporaryFolder folder = new TemporaryFolder();

    private SqliteTrial(Herd herd, String columns, IntFunction<List<Number>> row, String updateSql) {
        this.herd = herd;
        connection = unchecked(this::connect);
        update = unchecked(() -> {
            fill(columns, row);
            return connection.prepareStatement(updateSql);
        });
    }

    private SqliteTrial(Herd herd) {
        this(
                herd,
                MOVERS,
                member -> List.of(herd.x[member], herd.y[member], herd.velocityX[member], herd.velocityY[member]),
                MOVE);
    }

    final Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "journal_mode",
                "WAL",
                "synchronous",
                "FULL",
                "cache_size",
                "-262144",
                "jdbc.get_generated_keys",
                "false"));
        Connection opened = DriverManager.getConnection("jdbc:sqlite:" + folder.path.resolve("world.db"), settings);
        opened.setAutoCommit(false);
        return opened;
    }

    private void fill(String columns, IntFunction<List<Number>> row) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE entity (id INTEGER PRIMARY KEY, " + columns + ")");
        }
        try (PreparedStatement insert = connection.prepareStatement(
                "INSERT INTO entity VALUES (?" + ", ?".repeat(row.apply(0).size()) + ")")) {
            for (int member = 0; member < herd.count; member++) {
                List<Number> values = row.apply(member);
                insert.setInt(1, member);
                for (int i = 0; i < values.size(); i++) {
                    insert.setObject(i + 2, values.get(i));
                }
                insert.executeUpdate();
            }
        }
        connection.commit();
    }

    private static <T> T unchecked(Sql<T> sql) {
        try {
            return sql.run();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    abstract long work() throws SQLException;

    @Override
    public void reset() {
        herd.pick();
    }

    @Override
    public long run() {
        return unchecked(this::work);
    }

    final void addMove(int member) throws SQLException {
        update.setFloat(1, herd.x[member]);
        update.setFloat(2, herd.y[member]);
        update.setInt(3, member);
        update.addBatch();
    }

    final long commitBatch() throws SQLException {
        int updates = update.executeBatch().length;
        connection.commit();
        return updates;
    }

    /** Passes every row that another connection sees, and sums what comes back. */
    final long sumRows(Term term) throws SQLException {
        long sum = 0;
        try (Connection reader = connect();
                Statement statement = reader.createStatement();
                ResultSet rows = statement.executeQuery("SELECT * FROM entity")) {
            while (rows.next()) {
                sum += term.of(rows.getInt(1), rows);
            }
        }
        return sum;
    }

    interface Term {
        long of(int member, ResultSet row) throws SQLException;
    }

    @Override
    public long checksum(long result) {
        return unchecked(() -> sumRows((member, row) -> Herd.term(member, row.getFloat(2), row.getFloat(3))));
    }

    @Override
    public void close() {
        try (folder;
                connection) {
            update.close();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static Trial movingAll(Herd herd) {
        return new SqliteTrial(herd) {
            @Override
            long work() throws SQLException {
                herd.moveAll();
                for (int member = 0; member < herd.count; member++) {
                    addMove(member);
                }
                return commitBatch();
            }
        };
    }

    static Trial movingFew(Herd herd) {
        return new SqliteTrial(herd) {
            @Override
            long work() throws SQLException {
                for (int member : herd.picked) {
                    herd.move(member);
                    addMove(member);
                }
                return commitBatch();
            }
        };
    }

    static Trial transferring(Herd herd) {
        return new SqliteTrial(
                herd, "gold INTEGER", member -> List.of(Herd.GOLD), "UPDATE entity SET gold = gold + ? WHERE id = ?") {
            @Override
            long work() throws SQLException {
                long updates = 0;
                for (int i = 0; i < herd.picked.length; i++) {
                    update.setInt(1, i % 2 == 0 ? -1 : 1);
                    update.setInt(2, herd.picked[i]);
                    update.addBatch();
                    updates += i % 2 == 0 ? 0 : commitBatch();
                }
                return updates;
            }

            @Override
            public long checksum(long result) {
                return unchecked(() -> sumRows((member, row) -> member * row.getLong(2)));
            }
        };
    }

    /** It only reads the values into arrays that exist, and makes no entities of them. */
    static Trial opening(Herd herd) {
        return new SqliteTrial(herd) {
            @Override
            long work() throws SQLException {
                return sumRows((member, row) -> {
                    herd.x[member] = row.getFloat(2);
                    herd.y[member] = row.getFloat(3);
                    herd.velocityX[member] = row.getFloat(4);
                    herd.velocityY[member] = row.getFloat(5);
                    return Herd.term(member, herd.x[member], herd.y[member]);
                });
            }

            @Override
            public long checksum(long result) {
                return result;
            }
        };
    }
}
