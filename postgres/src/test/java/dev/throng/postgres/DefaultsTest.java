package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.store.Meadow;
import dev.throng.store.medium.Medium;
import dev.throng.world.World;
import dev.throng.world.save.RecordBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a pool, a driver or a database defaults to changes nothing. */
class DefaultsTest extends SchemaFixture {
    private void useFully(Database odd) {
        assertThat(odd.store().exists()).isFalse();
        runTo(odd, 10);
        try (World world = open(odd.store().retain(10_000))) {
            Meadow.runTo(world, 40);
        }
        assertSavedAt(odd, 40);
        assertThat(odd.worlds()).containsExactly("main");
    }

    private String newDatabase(String options, String... settings) throws SQLException {
        execute("CREATE DATABASE " + schema + " TEMPLATE template0 " + options);
        for (String setting : settings) {
            execute("ALTER DATABASE " + schema + " SET " + setting);
        }
        return server.url().replace("/postgres?", "/" + schema + "?");
    }

    @Test
    void aPoolsSettingsDoNotMatterAndItGetsThemBack() throws Exception {
        try (HikariDataSource pool = pool(at(server.url() + "&readOnlyMode=always"), 2)) {
            pool.setAutoCommit(false);
            pool.setReadOnly(true);
            pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
            pool.setConnectionInitSql("SET search_path = pg_catalog; SET lock_timeout = 1");
            useFully(database.through(pool));
            assertSavedAt(database, 40);
            try (Connection one = pool.getConnection();
                    Connection other = pool.getConnection()) {
                for (Connection each : List.of(one, other)) {
                    assertThat(
                                    Sql.list(
                                            each,
                                            Sql.TEXT,
                                            "SELECT current_setting(unnest('{search_path,lock_timeout,transaction_read_only}'::text[]))"))
                            .containsExactly("pg_catalog", "1ms", "on");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "preferQueryMode=simple",
                "autosave=always",
                "stringtype=unspecified&binaryTransfer=false&defaultRowFetchSize=1",
                "prepareThreshold=-1",
                "prepareThreshold=0&readOnly=true"
            })
    void theDriversSettingsDoNotMatter(String settings) {
        useFully(at(url + "&" + settings));
    }

    @Test
    void aDatabasesSettingsDoNotMatter() throws Exception {
        Database odd = at(newDatabase(
                "ENCODING 'LATIN1'",
                "default_transaction_read_only = on",
                "default_transaction_isolation = serializable",
                "default_transaction_deferrable = on",
                "search_path = ''",
                "bytea_output = escape",
                "standard_conforming_strings = off",
                "DateStyle = German",
                "IntervalStyle = sql_standard",
                "lock_timeout = 1",
                "idle_session_timeout = 200",
                "idle_in_transaction_session_timeout = 200"));
        useFully(odd);
        open(odd.store("\u00e9t\u00e9")).close();
        assertThat(odd.worlds()).containsExactly("main", "\u00e9t\u00e9");
        assertThatThrownBy(() -> open(odd.store("\u017cubr"))).hasMessageContaining("LATIN1");
        try (Medium.Reader reader = new PostgresMedium(odd, "main").read()) {
            execute("SELECT pg_sleep(0.3)");
            TestServer.execute(odd, "BEGIN READ WRITE; DELETE FROM public.throng_worlds; COMMIT");
            assertThat(reader.seek(reader.checkpoints()[0], RecordBuffer.create()))
                    .as("the same snapshot")
                    .isNotNull();
        }
    }

    @Test
    void aStatementTimeoutDoesNotMatter() throws Exception {
        try (World world = open(at(url + "&options=-c%20statement_timeout=100"))) {
            beforeEachRecord("PERFORM pg_sleep(0.15);");
            Meadow.runTo(world, 1);
        }
        assertSavedAt(database, 1);
    }

    @Test
    void aWorldThatASearchPathHidesDoesNotPassForNew() throws Exception {
        String plain = newDatabase("", "search_path = other, public");
        runTo(at(plain), 2);
        TestServer.execute(at(plain), "CREATE SCHEMA other");
        assertSavedAt(at(plain), 2);
        try (HikariDataSource narrow = pool(at(plain + "&currentSchema=other"), 1);
                HikariDataSource wide = pool(at(plain), 2)) {
            for (Database hidden : List.of(
                    at(plain).through(narrow),
                    at(plain + "&currentSchema=other").through(wide))) {
                assertThatThrownBy(() -> open(hidden)).hasMessageContaining("put currentSchema=public in the URL");
                assertThatThrownBy(hidden.store()::exists).hasMessageContaining("in the schema public");
            }
            assertSavedAt(at(plain + "&currentSchema=public").through(wide), 2);
            runTo(at(plain + "&currentSchema=other"), 1);
            assertSavedAt(at(plain + "&currentSchema=other").through(wide), 1);
        }
    }

    @Test
    void aLackOfRightsIsAnErrorThatNamesItsRemedy() throws Exception {
        runTo(database, 2);
        execute("CREATE ROLE %s LOGIN PASSWORD '%s'; GRANT ALL ON ALL TABLES IN SCHEMA %1$s TO %1$s"
                .formatted(schema, server.password()));
        Database guest = at(url.replace("user=throng", "user=" + schema));
        assertThatThrownBy(guest.store()::exists).hasMessageContaining("grant its USAGE");
        assertThatThrownBy(guest::worlds).hasMessageContaining("grant its USAGE");

        execute("GRANT USAGE ON SCHEMA %s TO %1$s".formatted(schema));
        execute("ALTER TABLE throng_worlds DROP holder, DROP holder_process, DROP holder_token, DROP held_until");
        assertSavedAt(guest, 2);
        assertThat(guest.holder("main")).isEmpty();
        assertThatThrownBy(() -> open(guest))
                .satisfies(refusal -> execute(refusal.getMessage().split("run this once: ", 2)[1]));
        runTo(guest, 4);
        assertSavedAt(guest, 4);
    }
}
