package dev.throng.postgres;

import static java.util.Objects.requireNonNull;

import dev.throng.store.DamageException;
import dev.throng.store.medium.ExpiredException;
import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a world in one snapshot of the database, so that its writer can drop nothing meanwhile. After a lost connection it
 * goes on in a new snapshot, since a sequence always stands for the same record.
 */
final class RowReader implements Medium.Reader {
    private static final int ROWS_A_FETCH = 32;

    private final PostgresMedium medium;
    private final Connector connector;
    private Tables.Head head = Tables.Head.NONE;
    private long[] checkpoints = {};
    private @Nullable SqlSession snapshot;

    /** The oldest checkpoint in the snapshot. */
    private long oldest;

    private @Nullable PreparedStatement statement;
    private @Nullable ResultSet rows;
    private boolean rowsHaveData;
    private boolean atCheckpoint;
    private long sequence;

    /** Takes over a connector, whose schema has been chosen. */
    RowReader(PostgresMedium medium, Connector connector, boolean tablesExist) {
        this.medium = medium;
        this.connector = connector;
        if (tablesExist) {
            try {
                checkpoints = inSnapshot(this::findCheckpoints);
            } catch (RuntimeException e) {
                close();
                throw e;
            }
        }
    }

    static RowReader open(PostgresMedium medium) {
        Connector connector = new Connector(medium.database(), "read " + medium);
        try {
            return new RowReader(medium, connector, Schemas.choose(connector, medium.world()));
        } catch (RuntimeException e) {
            connector.close();
            throw e;
        }
    }

    private interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private <T> T inSnapshot(Work<T> work) {
        return connector.withRetries(timeout -> {
            try {
                return work.on(connection(timeout));
            } catch (SQLException e) {
                endSnapshot();
                throw e;
            }
        });
    }

    private Connection connection(Duration timeout) throws SQLException {
        if (snapshot != null) {
            return snapshot.connection;
        }
        SqlSession session = connector.borrow(timeout);
        snapshot = session;
        session.beginSnapshot(connector.searchPath());
        Tables.Head now = Tables.Head.among(
                Sql.list(session.connection, Tables.Head.of(medium.world()), Tables.HEAD, medium.world()));
        oldest = now.first();
        if (checkpoints.length == 0) {
            head = now;
        } else if (now.last() < head.last()) {
            throw new SaveException(medium + " has lost records while it was being read: it ended at record "
                    + head.last() + ", and now ends at " + now.last() + ".");
        }
        return session.connection;
    }

    private void endSnapshot() {
        Sql.closeQuietly(statement);
        Sql.closeQuietly(snapshot);
        statement = null;
        rows = null;
        snapshot = null;
    }

    /** The oldest is listed even if its rows are gone, so that a damaged world never passes for a new one. */
    private long[] findCheckpoints(Connection connection) throws SQLException {
        if (head.first() == 0 && head.last() == 0) {
            return new long[0];
        }
        String sql =
                "SELECT sequence FROM throng_records WHERE world = ? AND checkpoint AND piece = 0 AND sequence > ? ORDER BY 1";
        return LongStream.concat(
                        LongStream.of(head.first()),
                        Sql.list(connection, Sql.NUMBER, sql, medium.world(), head.first()).stream()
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
        return inSnapshot(connection -> {
            if (oldest > head.first() && sequence < oldest + (atCheckpoint ? 0 : 1)) {
                throw new ExpiredException(medium.toString());
            }
            if (afresh || rows == null) {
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
        });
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
        String sql = "SELECT sum(" + Tables.ROW_BYTES + ") FROM throng_records WHERE world = ?";
        return checkpoints.length == 0
                ? 0
                : inSnapshot(connection -> Sql.list(connection, Sql.NUMBER, sql, medium.world()))
                        .get(0);
    }

    @Override
    public void close() {
        endSnapshot();
        connector.close();
    }
}
