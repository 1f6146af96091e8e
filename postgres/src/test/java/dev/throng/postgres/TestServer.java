package dev.throng.postgres;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.throng.postgres.local.Installation;
import dev.throng.postgres.local.LocalPostgres;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;

/** Real servers for the tests of any module. */
public final class TestServer {
    private static final AtomicInteger SCHEMAS = new AtomicInteger();
    private static LocalPostgres shared;

    private TestServer() {}

    /** Starts a server for a test class, or skips that class and says so. Under CI=true, a lack of one is a failure. */
    public static LocalPostgres start(Class<?> tests) throws IOException {
        skipOnSecondJdk();
        Installation installation;
        try {
            installation = Installation.findOrInstall(System.err::println);
        } catch (IOException e) {
            if ("true".equals(System.getenv("CI"))) {
                throw e;
            }
            System.err.println("SKIPPED " + tests.getSimpleName() + ": " + e.getMessage());
            return abort(e.getMessage());
        }
        return LocalPostgres.start(installation);
    }

    /** Tests that start servers are slow, and run on one JDK only. */
    public static void skipOnSecondJdk() {
        assumeFalse(Boolean.getBoolean("throng.skipServers"), "throng.skipServers is set");
    }

    /** As {@link #start}, but one server serves every test that leaves it running. It ends with the JVM. */
    public static synchronized LocalPostgres shared(Class<?> tests) throws IOException {
        shared = shared == null ? start(tests) : shared;
        return shared;
    }

    /** Returns the URL of an empty schema. */
    public static String newSchema(LocalPostgres server) throws SQLException {
        String schema = "test" + SCHEMAS.incrementAndGet();
        execute(server.database(), "CREATE SCHEMA " + schema);
        return server.url() + "&currentSchema=" + schema;
    }

    public static void execute(Database database, String sql) throws SQLException {
        try (Connection connection = database.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
