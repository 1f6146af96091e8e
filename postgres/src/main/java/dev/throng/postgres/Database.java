package dev.throng.postgres;

import dev.throng.collections.CheckReturnValue;
import dev.throng.store.Store;
import dev.throng.world.SaveException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;

/** A PostgreSQL database, which holds any number of worlds by name. It is immutable, and holds nothing open. */
public final class Database {
    private static final int LONGEST_NAME = 200;

    final Address address;
    final boolean pooled;
    private final DataSource connections;

    private Database(Address address, DataSource connections, boolean pooled) {
        this.address = address;
        this.connections = connections;
        this.pooled = pooled;
    }

    /**
     * Describes the database at a JDBC URL, without connecting. The password comes from the environment variable
     * {@code PGPASSWORD}, or else from {@code ~/.pgpass}.
     *
     * @throws IllegalArgumentException if it is no URL for PostgreSQL, or holds a password
     */
    public static Database at(String url) {
        Address address = Address.parse(url);
        return new Database(address, address.connections(System.getenv("PGPASSWORD")), false);
    }

    /** Returns the same database, reached with a password that the program has from elsewhere, and with no pool. */
    @CheckReturnValue
    public Database withPassword(String password) {
        return new Database(address, address.connections(password), false);
    }

    /** Returns the same database, reached through a pool. Its stores then borrow a connection for each write. */
    @CheckReturnValue
    public Database through(DataSource pool) {
        return new Database(address, pool, true);
    }

    /** Returns where its connections come from. */
    public DataSource dataSource() {
        return connections;
    }

    /** Returns the store of the world that its URL names with {@code world=NAME}, or else of the world {@code main}. */
    @CheckReturnValue
    public Store store() {
        return store(address.world());
    }

    /** Returns the store of a world. The tables are made when the first world is written. */
    @CheckReturnValue
    public Store store(String world) {
        if (world.isEmpty()
                || world.length() > LONGEST_NAME
                || world.codePoints()
                        .anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException(
                    "A world's name must have 1 to " + LONGEST_NAME + " characters, all printable.");
        }
        return Store.on(new PostgresMedium(this, world));
    }

    /**
     * Returns the names of the worlds that have been saved, in order.
     *
     * @throws SaveException if the database cannot be reached
     */
    public List<String> worlds() {
        try (Connection connection = connections.getConnection()) {
            return Tables.exist(connection)
                    ? Sql.list(
                            connection,
                            row -> row.getString(1),
                            "SELECT name FROM throng_worlds WHERE first_sequence > 0 ORDER BY name")
                    : List.of();
        } catch (SQLException e) {
            throw Sql.failure("read " + this, e);
        }
    }

    /** Names the host and the database, and nothing else of the URL. */
    @Override
    public String toString() {
        return address.place();
    }
}
