package dev.throng.postgres;

import dev.throng.world.SaveException;

/** Refuses a database whose settings let it lose what it has acknowledged. */
final class DurabilityCheck {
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

    private DurabilityCheck() {}

    /** A writer that is running does not need synchronous_commit, since each of its transactions turns that on. */
    static void requireOfNewWriter(Connector connector) {
        if (connector
                .read(Sql.TEXT, "SELECT current_setting('synchronous_commit')")
                .contains("off")) {
            throw new SaveException(connector.database + " has synchronous_commit off" + RISK
                    + "Turn it on for this user, or add options=-c%20synchronous_commit=on to the URL.");
        }
        require(connector);
    }

    static void require(Connector connector) {
        String risk = connector
                .read(Sql.TEXT, SERVER_RISK, connector.database.address.trustsStorage())
                .get(0);
        if ("unlogged".equals(risk)) {
            throw new SaveException(connector.database + " keeps worlds in unlogged tables" + RISK
                    + "Run: ALTER TABLE throng_worlds SET LOGGED; ALTER TABLE throng_records SET LOGGED");
        } else if (risk != null) {
            throw new SaveException(connector.database + " has " + risk + " off" + RISK
                    + "Turn it on. If its storage is safe without it, add trustStorage=true to the URL.");
        }
    }
}
