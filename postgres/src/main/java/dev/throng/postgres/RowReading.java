package dev.throng.postgres;

import static java.util.Objects.requireNonNull;

import dev.throng.store.DamageException;
import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads a world in one snapshot of the database, so that its writer can drop nothing meanwhile. */
final class RowReading implements Medium.Reader {
    private static final int ROWS_A_FETCH = 32;

    private final PostgresMedium medium;
    private final Connection connection;
    private final Tables.Head head;
    private final long[] checkpoints;
    private @Nullable PreparedStatement statement;
    private @Nullable ResultSet rows;
    private boolean rowsHaveData;
    private boolean atCheckpoint;
    private long sequence;

    RowReading(PostgresMedium medium) {
        this.medium = medium;
        Connection opened = null;
        try {
            opened = medium.database().dataSource().getConnection();
            connection = opened;
            boolean exist = Tables.exist(connection);
            connection.setAutoCommit(false);
            Sql.update(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
            head = exist ? Tables.head(connection, medium.world()) : Tables.Head.NONE;
            checkpoints = head.first() == 0 ? new long[0] : findCheckpoints(connection, medium.world(), head);
            opened = null;
        } catch (SQLException e) {
            throw Sql.failure("read " + medium, e);
        } finally {
            Sql.closeQuietly(opened);
        }
    }

    /** The oldest is listed even if its rows are gone, so that a damaged world never passes for a new one. */
    private static long[] findCheckpoints(Connection connection, String world, Tables.Head head) throws SQLException {
        String sql =
                "SELECT sequence FROM throng_records WHERE world = ? AND checkpoint AND piece = 0 AND sequence > ? ORDER BY 1";
        return LongStream.concat(
                        LongStream.of(head.first()),
                        Sql.numbers(connection, sql, world, head.first()).stream()
                                .mapToLong(Long::longValue))
                .toArray();
    }

    @Override
    public long[] checkpoints() {
        return checkpoints.clone();
    }

    @Override
    public long lastSequence() {
        return head.last();
    }

    @Override
    public Stamp seek(long checkpoint, @Nullable RecordBuffer into) {
        atCheckpoint = true;
        sequence = checkpoint;
        return read(checkpoint, true, into);
    }

    @Override
    public @Nullable Stamp next(@Nullable RecordBuffer into) {
        if (sequence >= head.last()) {
            return null;
        }
        boolean afresh = atCheckpoint || rowsHaveData != (into != null);
        atCheckpoint = false;
        sequence++;
        return read(head.last(), afresh, into);
    }

    private Stamp read(long upTo, boolean afresh, @Nullable RecordBuffer into) {
        try {
            if (afresh) {
                Sql.closeQuietly(statement);
                rowsHaveData = into != null;
                statement = Sql.prepare(
                        connection,
                        "SELECT sequence, revision, tick, piece, checksum" + (rowsHaveData ? ", data" : "")
                                + " FROM throng_records "
                                + "WHERE world = ? AND checkpoint = ? AND sequence BETWEEN ? AND ? ORDER BY sequence, piece DESC",
                        medium.world(),
                        atCheckpoint,
                        sequence,
                        upTo);
                statement.setFetchSize(rowsHaveData ? ROWS_A_FETCH : ROWS_A_FETCH * ROWS_A_FETCH);
                rows = statement.executeQuery();
            }
            return readPieces(requireNonNull(rows), into);
        } catch (SQLException e) {
            throw Sql.failure("read " + medium, e);
        }
    }

    private Stamp readPieces(ResultSet row, @Nullable RecordBuffer into) throws SQLException {
        if (into != null) {
            into.clear();
        }
        for (int expected = -1; ; expected--) {
            if (!row.next() || row.getLong(1) != sequence || (expected >= 0 && row.getInt(4) != expected)) {
                throw damage("a row is missing", null);
            }
            expected = row.getInt(4);
            Stamp stamp = new Stamp(sequence, row.getLong(2), row.getLong(3));
            if (into != null) {
                byte[] data = row.getBytes(6);
                if (Tables.checksum(stamp, expected, data) != row.getInt(5)) {
                    throw damage("its checksum is wrong", null);
                }
                append(data, into);
            }
            if (expected == 0) {
                return stamp;
            }
        }
    }

    private static void append(byte[] data, RecordBuffer into) {
        for (int at = 0; at < data.length; ) {
            ByteBuffer room = into.extend(data.length - at);
            int count = room.remaining();
            room.put(data, at, count);
            at += count;
        }
    }

    @Override
    public DamageException damage(SaveException cause) {
        return damage(String.valueOf(cause.getMessage()).replaceFirst("\\.$", ""), cause);
    }

    private DamageException damage(String problem, @Nullable Throwable cause) {
        return new DamageException(
                (atCheckpoint ? "Checkpoint " : "Record ") + sequence + " of " + medium, 0, problem, cause);
    }

    @Override
    public long bytes() {
        try {
            return head.first() == 0
                    ? 0
                    : Sql.numbers(
                                    connection,
                                    "SELECT sum(" + Tables.ROW_BYTES + ") FROM throng_records WHERE world = ?",
                                    medium.world())
                            .get(0);
        } catch (SQLException e) {
            throw Sql.failure("read " + medium, e);
        }
    }

    @Override
    public void close() {
        Sql.closeQuietly(connection);
    }
}
