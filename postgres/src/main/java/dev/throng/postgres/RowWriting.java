package dev.throng.postgres;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;

/**
 * Writes a world under an epoch. Every write is one statement that first updates the world's row, if that still has this
 * epoch. So a write commits either before a later writer's claim, which then reads it, or never; and since no transaction
 * spans two statements, a writer that freezes holds no lock.
 */
final class RowWriting implements Medium.Writer {
    private static final int PIECE_BYTES = 1 << 20;

    /** The test of the last sequence finds a database that has lost commits, as a promoted replica may have. */
    private static final String OWNER = """
            WITH owner AS (
              UPDATE throng_worlds
              SET first_sequence = greatest(first_sequence, ?), last_sequence = greatest(last_sequence, ?)
              WHERE name = ? AND epoch = ? AND last_sequence >= ? RETURNING name)
            """;

    private static final String INSERT = OWNER + """
            INSERT INTO throng_records SELECT name, ?, ?, ?, ?, ?, ?, ? FROM owner
            ON CONFLICT (world, checkpoint, sequence, piece) DO UPDATE SET checksum = excluded.checksum""";

    private static final String CLAIM = """
            INSERT INTO throng_worlds AS w (name, format, epoch) VALUES (?, ?, 1)
            ON CONFLICT (name) DO UPDATE SET epoch = w.epoch + 1 WHERE ? OR (w.epoch = ? AND w.last_sequence = ?)
            RETURNING epoch, first_sequence, last_sequence""";

    /** A checkpoint needs the log after it, but not the record that has its own sequence. */
    private static final String OLDEST_THAT_FITS = """
            SELECT coalesce(min(sequence), ?) FROM (
              SELECT sequence, checkpoint, piece, sum(%s) OVER (ORDER BY sequence DESC, checkpoint DESC) AS bytes
              FROM throng_records WHERE world = ?) AS since
            WHERE checkpoint AND piece = 0 AND bytes <= ?""".formatted(Tables.ROW_BYTES);

    private final PostgresMedium medium;
    private final Line appends;
    private final Line checkpoints;

    /** The world as it was found, and once it has been claimed, as it was then. */
    private Tables.Head head;

    private boolean claimed;

    /** Claims nothing yet, so that a caller who finds the place taken does no harm to its writer. */
    RowWriting(PostgresMedium medium) {
        this.medium = medium;
        appends = new Line(medium);
        checkpoints = new Line(medium);
        try {
            head = appends.once(connection -> {
                requireDurableCommits(connection, medium);
                Tables.create(connection);
                return Tables.head(connection, medium.world());
            });
        } catch (RuntimeException e) {
            appends.close();
            throw e;
        }
    }

    private static void requireDurableCommits(Connection connection, PostgresMedium medium) throws SQLException {
        if (!Sql.numbers(connection, "SELECT 1 WHERE current_setting('synchronous_commit') = 'off'")
                .isEmpty()) {
            throw new SaveException(
                    medium.database() + " has synchronous_commit off, so it could lose what it has acknowledged. "
                            + "Turn it on for this user, or add options=-c%20synchronous_commit=on to the URL.");
        }
    }

    /** Takes the next epoch, and drops the pieces of a record that an earlier writer did not finish. */
    private void claim(boolean whateverHappened) {
        head = appends
                .once(connection -> Sql.list(
                        connection,
                        row -> new Tables.Head(row.getLong(1), row.getLong(2), row.getLong(3)),
                        CLAIM,
                        medium.world(),
                        Tables.FORMAT,
                        whateverHappened,
                        head.epoch(),
                        head.last()))
                .stream()
                .findFirst()
                .orElseThrow(() ->
                        new SaveException(medium + " is in use by another world or program. Close that one first."));
        claimed = true;
        appends.patiently(connection -> Sql.update(
                connection,
                OWNER + "DELETE FROM throng_records USING owner WHERE world = name AND sequence > ?",
                0,
                0,
                medium.world(),
                head.epoch(),
                0,
                head.last()));
    }

    @Override
    public void resume(Consumer<Medium.Reader> recovery) {
        claim(true);
        try (Medium.Reader reader = medium.read()) {
            recovery.accept(reader);
        }
    }

    @Override
    public long reset(long revision, long tick, RecordBuffer whole) {
        if (!claimed) {
            claim(false);
        }
        long sequence = head.last() + 1;
        insert(appends, true, new Stamp(sequence, revision, tick), whole, sequence);
        dropHistory(appends);
        return sequence;
    }

    @Override
    public void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed) {
        insert(appends, false, new Stamp(sequence, revision, tick), record, 0);
    }

    @Override
    public void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes) {
        insert(checkpoints, true, stamp, whole, 0);
        checkpoints.patiently(connection -> {
            long oldest = Sql.numbers(connection, OLDEST_THAT_FITS, stamp.sequence(), medium.world(), retainedBytes)
                    .get(0);
            return Sql.numbers(
                    connection,
                    OWNER + "SELECT 1 FROM owner",
                    oldest,
                    0,
                    medium.world(),
                    head.epoch(),
                    stamp.sequence());
        });
        dropHistory(checkpoints);
        checkpoints.close();
    }

    /** No reader looks before the first sequence, so this needs no epoch, and holds up no append. */
    private void dropHistory(Line line) {
        line.patiently(connection -> Sql.update(connection, """
                DELETE FROM throng_records USING throng_worlds
                WHERE name = ? AND world = name AND sequence <= first_sequence
                  AND NOT (checkpoint AND sequence = first_sequence)""", medium.world()));
    }

    /** Writes a record's pieces, counting down. The last, number 0, makes it part of the world. */
    private void insert(Line line, boolean checkpoint, Stamp stamp, RecordBuffer record, long first) {
        long left = record.size();
        int next = 0;
        ByteBuffer source = ByteBuffer.allocate(0);
        for (int piece = (int) ((left - 1) / PIECE_BYTES); piece >= 0; piece--) {
            byte[] data = new byte[(int) Math.min(left, PIECE_BYTES)];
            for (int at = 0; at < data.length; ) {
                source = source.hasRemaining() ? source : record.piece(next++);
                int count = Math.min(source.remaining(), data.length - at);
                source.get(data, at, count);
                at += count;
            }
            left -= data.length;
            insertPiece(line, checkpoint, stamp, piece, data, first);
        }
    }

    private void insertPiece(Line line, boolean checkpoint, Stamp stamp, int piece, byte[] data, long first) {
        Object[] parameters = {
            piece == 0 ? first : 0,
            piece == 0 ? stamp.sequence() : 0,
            medium.world(),
            head.epoch(),
            stamp.sequence() - 1,
            checkpoint,
            stamp.sequence(),
            piece,
            stamp.revision(),
            stamp.tick(),
            Tables.checksum(stamp, piece, data),
            data
        };
        if (line.patiently(connection -> Sql.update(connection, INSERT, parameters)) == 0) {
            Tables.Head now = line.patiently(connection -> Tables.head(connection, medium.world()));
            throw now.epoch() > head.epoch()
                    ? new SupersededException(medium.toString(), head.epoch(), now.epoch())
                    : new SaveException(medium + " has lost records that it had acknowledged: it ends at record "
                            + now.last() + ", and this is " + stamp.sequence()
                            + ". It was deleted, restored or replaced by a replica that lagged.");
        }
    }

    @Override
    public void close() {
        appends.close();
        checkpoints.close();
    }
}
