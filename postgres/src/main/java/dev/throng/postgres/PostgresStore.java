package dev.throng.postgres;

import dev.throng.store.Store;

/** Stores in PostgreSQL. docs/postgresql.md describes their tables. */
public final class PostgresStore {
    private PostgresStore() {}

    /**
     * Returns the store of the world that a JDBC URL names with {@code world=NAME}, or else of the world {@code main}.
     *
     * @throws IllegalArgumentException as {@link Database#at} does
     */
    public static Store at(String url) {
        return Database.at(url).store(Address.parse(url).world());
    }
}
