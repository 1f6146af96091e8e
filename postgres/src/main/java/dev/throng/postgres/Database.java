package dev.throng.postgres;

import dev.throng.collections.CheckReturnValue;
import dev.throng.store.Store;
import dev.throng.world.SaveException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.sql.DataSource;

/** A PostgreSQL database, which holds any number of worlds by name. It is immutable, and holds nothing open. */
public final class Database {
    private static final int LONGEST_NAME = 200;

    final Address address;
    final boolean pooled;

    /** Empty for the name of the process. */
    final String holderName;

    final Predicate<String> takesOverFrom;
    private final DataSource connections;

    private Database(
            Address address,
            DataSource connections,
            boolean pooled,
            String holderName,
            Predicate<String> takesOverFrom) {
        this.holderName = holderName;
        this.takesOverFrom = takesOverFrom;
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
        return new Database(address, address.connections(System.getenv("PGPASSWORD")), false, "", holder -> false);
    }

    /** Returns the same database, reached with a password that the program has from elsewhere, and with no pool. */
    @CheckReturnValue
    public Database withPassword(String password) {
        return new Database(address, address.connections(password), false, holderName, takesOverFrom);
    }

    /** Returns the same database, reached through a pool. Its stores then borrow a connection for each write. */
    @CheckReturnValue
    public Database through(DataSource pool) {
        return new Database(address, pool, true, holderName, takesOverFrom);
    }

    /** Returns the same database, whose stores hold their worlds under a name. The default names the process and its host. */
    @CheckReturnValue
    public Database holdingAs(String name) {
        return new Database(address, connections, pooled, checked("A holder's", name), takesOverFrom);
    }

    /** Returns the same database, whose stores take a world from whoever holds it. That one's next write is refused. */
    @CheckReturnValue
    public Database takingOver() {
        return takingOverFrom(holder -> true);
    }

    /** As {@link #takingOver}, from holders whose names pass a test. It is asked again while a store waits for a silent one. */
    @CheckReturnValue
    public Database takingOverFrom(Predicate<String> holders) {
        return new Database(address, connections, pooled, holderName, holders);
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
        return Store.on(medium(world));
    }

    private PostgresMedium medium(String world) {
        return new PostgresMedium(this, checked("A world's", world));
    }

    private static String checked(String whose, String name) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || name.codePoints()
                        .anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException(
                    whose + " name must have 1 to " + LONGEST_NAME + " characters, all printable.");
        }
        return name;
    }

    /**
     * Returns the names of the worlds that have been saved, in order.
     *
     * @throws SaveException if the database cannot be reached
     */
    public List<String> worlds() {
        try (Connector connector = new Connector(this, "read " + this)) {
            return Schemas.choose(connector)
                    ? connector.read(Sql.TEXT, "SELECT name FROM throng_worlds WHERE first_sequence > 0").stream()
                            .sorted()
                            .toList()
                    : List.of();
        }
    }

    /**
     * Returns the name of the live program that has a world open. It watches for up to 3 s for a sign of life.
     *
     * @throws SaveException if the database cannot be reached
     */
    public Optional<String> holder(String world) {
        PostgresMedium medium = medium(world);
        try (Connector connector = new Connector(this, "read " + medium)) {
            return Schemas.choose(connector, world) && Tables.haveHolders(connector)
                    ? LeaseHolder.findAlive(connector, world).map(LeaseHolder::name)
                    : Optional.empty();
        }
    }

    /** Names the host and the database, and nothing else of the URL. */
    @Override
    public String toString() {
        return address.place();
    }
}
