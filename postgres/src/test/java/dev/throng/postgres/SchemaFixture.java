package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.postgres.local.LocalPostgres;
import dev.throng.store.Meadow;
import dev.throng.store.Store;
import dev.throng.world.World;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test an empty schema on the shared server. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class SchemaFixture {
    private static final long[] HASHES = Meadow.hashes(60);

    LocalPostgres server;
    String url;
    String schema;
    Database database;

    @BeforeEach
    void emptySchema() throws IOException, SQLException {
        server = TestServer.shared(getClass());
        url = TestServer.newSchema(server);
        schema = url.substring(url.lastIndexOf('=') + 1);
        database = at(url);
    }

    Database at(String address) {
        return Database.at(address).withPassword(server.password());
    }

    static HikariDataSource pool(Database source, int size) {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(source.dataSource());
        pool.setMaximumPoolSize(size);
        return pool;
    }

    static World open(Database database) {
        return open(database.store());
    }

    static World open(Store store) {
        return Meadow.builder().store(store.everyTick()).build();
    }

    static void runTo(Database database, int tick) {
        try (World world = open(database)) {
            Meadow.runTo(world, tick);
        }
    }

    /** Compares the save with a world that was never saved. */
    static void assertSavedAt(Database database, int tick) {
        assertThat(database.store().history().verify().last().tick()).isEqualTo(tick);
        assertThat(database.store().history().latest().view().hash()).isEqualTo(HASHES[tick]);
    }

    void execute(String sql) throws SQLException {
        TestServer.execute(database, sql);
    }

    String ask(String sql) throws SQLException {
        try (Connection connection = database.dataSource().getConnection()) {
            return String.join(",", Sql.list(connection, Sql.TEXT, sql));
        }
    }

    /** Waits until a query gives a row. */
    void await(String sql) throws SQLException {
        while (ask(sql).isEmpty()) {
            LockSupport.parkNanos(10_000_000);
        }
    }

    /** Has the server run some PL/pgSQL before each row that is added to the records. */
    void beforeEachRecord(String code) throws SQLException {
        execute("CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + code
                + " RETURN NEW; END $$; CREATE TRIGGER meddle BEFORE INSERT ON throng_records "
                + "FOR EACH ROW EXECUTE FUNCTION meddle()");
    }
}
