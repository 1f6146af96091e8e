package dev.throng.postgres;

import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.CRC32C;

/** The two tables, which every world in a schema shares. */
final class Tables {
    static final int FORMAT = 2;

    /** What a row takes, as retention counts it. */
    static final String ROW_BYTES = "octet_length(data) + 64";

    /** One statement, so that a client that freezes cannot keep the lock. Compressing records costs more than it saves. */
    private static final String CREATE = """
            DO $$ BEGIN
              PERFORM pg_advisory_xact_lock(hashtext('throng_worlds'));
              IF to_regclass('throng_worlds') IS NULL THEN
                CREATE TABLE throng_worlds (
                  name text PRIMARY KEY,
                  format integer NOT NULL,
                  epoch bigint NOT NULL,
                  first_sequence bigint NOT NULL DEFAULT 0,
                  last_sequence bigint NOT NULL DEFAULT 0
                ) WITH (fillfactor = 10);
                CREATE TABLE throng_records (
                  world text NOT NULL REFERENCES throng_worlds ON DELETE CASCADE,
                  checkpoint boolean NOT NULL,
                  sequence bigint NOT NULL,
                  piece integer NOT NULL,
                  revision bigint NOT NULL,
                  tick bigint NOT NULL,
                  checksum integer NOT NULL,
                  data bytea NOT NULL,
                  PRIMARY KEY (world, checkpoint, sequence, piece)
                );
                ALTER TABLE throng_records ALTER data SET STORAGE EXTERNAL;
              END IF;
            EXCEPTION WHEN duplicate_table THEN NULL;
            END $$""";

    /** Only writers need these. They are null while nobody has the world open. */
    private static final String ADD_HOLDERS = "ALTER TABLE throng_worlds ADD IF NOT EXISTS holder text, "
            + "ADD IF NOT EXISTS holder_process text, ADD IF NOT EXISTS holder_token bigint, "
            + "ADD IF NOT EXISTS held_until timestamptz";

    private static final String NO_RIGHT = "42501";

    static final String HEAD = "SELECT epoch, first_sequence, last_sequence, format FROM throng_worlds WHERE name = ?";

    /** A world's row. Its sequences are those of the oldest checkpoint and the last record, or 0 if nothing was saved. */
    record Head(long epoch, long first, long last) {
        static final Head NONE = new Head(0, 0, 0);

        static Sql.Column<Head> of(String world) {
            return row -> {
                if (row.getInt(4) > FORMAT) {
                    throw new SaveException("The world " + world + " has the format " + row.getInt(4)
                            + ", and this release reads up to " + FORMAT + ". Use a later release.");
                }
                return new Head(row.getLong(1), row.getLong(2), row.getLong(3));
            };
        }

        static Head among(List<Head> found) {
            return found.isEmpty() ? NONE : found.get(0);
        }
    }

    private Tables() {}

    static void create(Connector connector) {
        connector.write(Sql.NUMBER, CREATE);
    }

    static boolean haveHolders(Connector connector) {
        return !connector
                .read(
                        Sql.NUMBER,
                        "SELECT 1 FROM pg_attribute WHERE attrelid = 'throng_worlds'::regclass AND attname = 'held_until'")
                .isEmpty();
    }

    static void addHolders(Connector connector) {
        try {
            if (!haveHolders(connector)) {
                connector.write(Sql.NUMBER, ADD_HOLDERS);
            }
        } catch (SaveException e) {
            if (e.getCause() instanceof SQLException cause && NO_RIGHT.equals(cause.getSQLState())) {
                throw new SaveException(e.getMessage() + " Have its owner run this once: " + ADD_HOLDERS, cause);
            }
            throw e;
        }
    }

    static Head head(Connector connector, String world) {
        return Head.among(connector.read(Head.of(world), HEAD, world));
    }

    /** Pieces count down to 0. The checksum covers a piece's place too, so a row that was moved is found out. */
    static int checksum(Stamp stamp, int piece, byte[] data) {
        CRC32C sum = new CRC32C();
        sum.update(ByteBuffer.allocate(3 * Long.BYTES + Integer.BYTES)
                .putLong(stamp.sequence())
                .putLong(stamp.revision())
                .putLong(stamp.tick())
                .putInt(piece)
                .flip());
        sum.update(data);
        return (int) sum.getValue();
    }
}
