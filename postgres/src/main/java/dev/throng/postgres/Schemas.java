package dev.throng.postgres;

import dev.throng.world.SaveException;
import java.util.List;

/** Finds the schema that has the tables, or is to get them, and fixes a connector to it whatever later connections default to. */
final class Schemas {
    private static final String WITH_TABLES = """
            SELECT relnamespace::regnamespace::text FROM pg_class
            WHERE oid = coalesce(to_regclass('throng_worlds'), to_regclass('throng_records'))""";

    /** The server passes silently over a schema that is missing, or that the user may not use. */
    private static final String FOR_NEW_TABLES =
            "SELECT quote_ident(current_schema()) WHERE current_schema() IS NOT NULL";

    private static final String ALL_READABLE = """
            SELECT relnamespace::regnamespace::text FROM pg_class
            WHERE relname = 'throng_worlds' AND relkind = 'r' AND relpersistence <> 't'
              AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT') ORDER BY 1""";

    private Schemas() {}

    /** Says whether the tables exist. */
    static boolean choose(Connector connector) {
        String named = connector.database.address.searchPath();
        if (!named.isEmpty()) {
            return chooseAmong(connector, named);
        }
        boolean hasDefault = !connector.read(Sql.TEXT, FOR_NEW_TABLES).isEmpty();
        return chooseAmong(connector, hasDefault ? "" : "public");
    }

    private static boolean chooseAmong(Connector connector, String searchPath) {
        connector.setSearchPath(searchPath);
        List<String> found = connector.read(Sql.TEXT, WITH_TABLES);
        List<String> chosen = found.isEmpty() ? connector.read(Sql.TEXT, FOR_NEW_TABLES) : found;
        if (chosen.isEmpty()) {
            throw new SaveException(
                    connector.database + " has no schema " + searchPath
                            + " that this user may use. Create it, grant its USAGE, or name another with currentSchema in the URL.");
        }
        connector.setSearchPath(chosen.get(0));
        return !found.isEmpty();
    }

    /** As {@link #choose(Connector)}, but a world that a default has hidden does not pass for a new one. */
    static boolean choose(Connector connector, String world) {
        if (choose(connector)) {
            return true;
        }
        String chosen = connector.searchPath();
        boolean named = !connector.database.address.searchPath().isEmpty();
        connector.setSearchPath("");
        for (String other : connector.read(Sql.TEXT, named ? WITH_TABLES : ALL_READABLE)) {
            connector.setSearchPath(other);
            if (!other.equals(chosen) && Tables.head(connector, world).last() > 0) {
                throw new SaveException(connector.database + " has the world " + world + " in the schema " + other
                        + ", and no tables in " + chosen + ". To open it, put currentSchema=" + other
                        + " in the URL. To start another, open it once with currentSchema=" + chosen
                        + " and no pool.");
            }
        }
        connector.setSearchPath(chosen);
        return false;
    }
}
