package dev.throng.postgres;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * Writes a world under an epoch. Every write is one statement that first updates the world's row, if that still has this
 * epoch. So a write commits either before a later writer's claim, which then reads it, or never.
 */
final class RowWriter implements Medium.Writer {
    private static final int PIECE_BYTES = 1 << 20;
    private static final int NO_PIECE = -1;

    /** A write builds on a last record, and perhaps on a piece. A database that has lost commits may lack either. */
    private static final String OWNER =
            """
            WITH owner AS (
              UPDATE throng_worlds
              SET format = %d, first_sequence = greatest(first_sequence, ?),
                last_sequence = greatest(last_sequence, ?), %s
              WHERE %s AND last_sequence >= ? AND (%s) IS NULL
                AND (? OR EXISTS (
                  SELECT FROM throng_records WHERE world = name AND checkpoint = ? AND sequence = ? AND piece = ?))
              RETURNING name)
            """.formatted(Tables.FORMAT, Lease.RENEW, Lease.IS_OURS, DurabilityCheck.SERVER_RISK);

    /** A repeated insertion writes too, so that its commit waits for the disk and the replicas. */
    private static final String INSERT = OWNER + """
            INSERT INTO throng_records SELECT name, ?, ?, ?, ?, ?, ?, ? FROM owner
            ON CONFLICT (world, checkpoint, sequence, piece) DO UPDATE SET checksum = excluded.checksum RETURNING 1""";

    private static final String DROP_UNFINISHED = OWNER + """
            , dropped AS (DELETE FROM throng_records USING owner WHERE world = name AND sequence > ?)
            SELECT 1 FROM owner""";

    /** A checkpoint needs the log after it, but not the record that has its own sequence. */
    private static final String OLDEST_THAT_FITS = """
            SELECT coalesce(min(sequence), ?) FROM (
              SELECT sequence, checkpoint, piece, sum(%s) OVER (ORDER BY sequence DESC, checkpoint DESC) AS bytes
              FROM throng_records WHERE world = ?) AS since
            WHERE checkpoint AND piece = 0 AND bytes <= ?""".formatted(Tables.ROW_BYTES);

    /** What must be in the database for a write to be made: the records up to one, and a piece unless that is none. */
    private record Basis(long lastRecord, boolean checkpoint, long sequence, int piece) {}

    private final PostgresMedium medium;
    private final Connector appends;
    private final Lease lease;

    /** The world as it was found, and once it has been claimed, as it was then. */
    private Tables.Head head;

    private boolean claimed;

    /** Claims nothing yet, so that a caller who finds the place taken does no harm to its writer. */
    RowWriter(PostgresMedium medium) {
        this.medium = medium;
        appends = new Connector(medium.database(), "write to " + medium);
        lease = new Lease(medium, appends);
        try {
            boolean tablesExist = Schemas.choose(appends, medium.world());
            DurabilityCheck.requireOfNewWriter(appends);
            if (!tablesExist) {
                Tables.create(appends);
            }
            head = Tables.head(appends, medium.world());
            Tables.addHolders(appends);
        } catch (RuntimeException e) {
            appends.close();
            throw e;
        }
    }

    @Override
    public void resume(Consumer<Medium.Reader> recovery) {
        head = lease.take();
        claimed = true;
        try (Medium.Reader reader = new RowReader(medium, appends.another("read " + medium), true)) {
            recovery.accept(reader);
        }
    }

    @Override
    public void begin() {
        dropUnfinished();
    }

    /** Drops the pieces of a record that an earlier writer did not finish. */
    private void dropUnfinished() {
        write(appends, DROP_UNFINISHED, 0, 0, new Basis(head.last(), false, 0, NO_PIECE), head.last());
    }

    @Override
    public long reset(long revision, long tick, RecordBuffer whole) {
        if (!claimed) {
            head = lease.takeIfStill(head);
            claimed = true;
        }
        dropUnfinished();
        long sequence = head.last() + 1;
        insert(appends, true, new Stamp(sequence, revision, tick), whole, sequence, head.last());
        dropHistory(appends);
        return sequence;
    }

    @Override
    public void append(long sequence, long revision, long tick, RecordBuffer record, boolean checkpointed) {
        insert(appends, false, new Stamp(sequence, revision, tick), record, 0, sequence - 1);
    }

    @Override
    public void checkpoint(Stamp stamp, RecordBuffer whole, long retainedBytes) {
        try (Connector connector = appends.another("write to " + medium)) {
            long sequence = stamp.sequence();
            insert(connector, true, stamp, whole, 0, sequence);
            long oldest = connector
                    .read(Sql.NUMBER, OLDEST_THAT_FITS, sequence, medium.world(), retainedBytes)
                    .get(0);
            write(connector, OWNER + "SELECT 1 FROM owner", oldest, 0, new Basis(sequence, true, sequence, 0));
            dropHistory(connector);
        }
    }

    /** No reader looks before the first sequence, so this needs no epoch, and holds up no append. */
    private void dropHistory(Connector connector) {
        connector.write(Sql.NUMBER, """
                DELETE FROM throng_records USING throng_worlds
                WHERE name = ? AND world = name AND sequence <= first_sequence
                  AND NOT (checkpoint AND sequence = first_sequence)""", medium.world());
    }

    /** Writes a record's pieces, counting down. The last, number 0, makes it part of the world. */
    private void insert(
            Connector connector, boolean checkpoint, Stamp stamp, RecordBuffer record, long first, long after) {
        long left = record.size();
        int previous = NO_PIECE;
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
            write(
                    connector,
                    INSERT,
                    piece == 0 ? first : 0,
                    piece == 0 ? stamp.sequence() : 0,
                    new Basis(after, checkpoint, stamp.sequence(), previous),
                    checkpoint,
                    stamp.sequence(),
                    piece,
                    stamp.revision(),
                    stamp.tick(),
                    Tables.checksum(stamp, piece, data),
                    data);
            previous = piece;
        }
    }

    /** Runs a statement that starts with {@link #OWNER}, and so raises the first and the last sequence. */
    private void write(Connector connector, String sql, long first, long last, Basis basis, Object... parameters) {
        Object[] owner = {
            first,
            last,
            lease.seconds(),
            medium.world(),
            head.epoch(),
            lease.token,
            basis.lastRecord,
            medium.database().address.trustsStorage(),
            basis.piece == NO_PIECE,
            basis.checkpoint,
            basis.sequence,
            basis.piece
        };
        if (connector.write(Sql.NUMBER, sql, Sql.join(owner, parameters)).isEmpty()) {
            throw refusal(connector, basis);
        }
        lease.noteRenewal();
    }

    private SaveException refusal(Connector connector, Basis basis) {
        Tables.Head now = Tables.head(connector, medium.world());
        if (now.last() >= basis.lastRecord && now.epoch() >= head.epoch()) {
            if (!lease.isOurs()) {
                return new SupersededException(medium.toString(), head.epoch(), now.epoch());
            }
            DurabilityCheck.require(connector);
        }
        return new SaveException(medium + " has lost records that it had acknowledged: it ends at record " + now.last()
                + ", and this writer has come to " + Math.max(basis.lastRecord, basis.sequence)
                + ". It was deleted, restored or replaced by a replica that lagged.");
    }

    @Override
    public void close() {
        lease.close();
        appends.close();
    }
}
