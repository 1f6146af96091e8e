package dev.throng.postgres;

import dev.throng.world.SaveException;

/** Refuses a database whose settings let it lose what it has acknowledged. */
final class Durability {
    /** Gives a word for what is wrong, or null. Its parameter says whether the storage is trusted. */
    static final String SERVER_RISK = """
            SELECT CASE
              WHEN EXISTS (
                SELECT FROM pg_class
                WHERE oid IN (to_regclass('throng_worlds'), to_regclass('throng_records')) AND relpersistence <> 'p')
                THEN 'unlogged'
              WHEN ? THEN NULL
              WHEN current_setting('fsync') = 'off' THEN 'fsync'
              WHEN current_setting('full_page_writes') = 'off' THEN 'full_page_writes'
            END""";

    private static final String RISK = ", so it could lose what it has acknowledged. ";

    private Durability() {}

    /** A writer that is running does not need synchronous_commit, since each of its transactions turns that on. */
    static void requireOfNewWriter(Line line) {
        if (line.read(Sql.TEXT, "SELECT current_setting('synchronous_commit')").contains("off")) {
            throw new SaveException(line.database + " has synchronous_commit off" + RISK
                    + "Turn it on for this user, or add options=-c%20synchronous_commit=on to the URL.");
        }
        require(line);
    }

    static void require(Line line) {
        String risk = line.read(Sql.TEXT, SERVER_RISK, line.database.address.trustsStorage())
                .get(0);
        if ("unlogged".equals(risk)) {
            throw new SaveException(line.database + " keeps worlds in unlogged tables" + RISK
                    + "Run: ALTER TABLE throng_worlds SET LOGGED; ALTER TABLE throng_records SET LOGGED");
        } else if (risk != null) {
            throw new SaveException(line.database + " has " + risk + " off" + RISK
                    + "Turn it on. If its storage is safe without it, add trustStorage=true to the URL.");
        }
    }
}
