package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.store.Meadow;
import dev.throng.store.medium.ExpiredException;
import dev.throng.store.medium.Medium;
import dev.throng.world.World;
import dev.throng.world.save.RecordBuffer;
import java.sql.Connection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Failures that pass cost a world nothing. */
class TroubleTest extends SchemaFixture {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aConnectionThatFallsSilentIsReplacedEvenWhenThePatienceIsShorter(boolean pooled) throws Exception {
        try (Relay relay = new Relay(url);
                HikariDataSource pool = pool(at(relay.url + "&socketTimeout=0"), 1)) {
            pool.setValidationTimeout(250);
            Database far = at(relay.url + "&socketTimeout=1&patience=0");
            try (World world = open(pooled ? far.through(pool) : far)) {
                Meadow.runTo(world, 3);
                relay.silence();
                Meadow.runTo(world, 6);
            }
        }
        assertSavedAt(database, 6);
    }

    @Test
    void aServerThatIsSlowerThanTheTimeoutIsGivenLonger() throws Exception {
        try (World world = open(at(url + "&socketTimeout=1"))) {
            beforeEachRecord("IF NEW.tick = 1 AND NOT NEW.checkpoint THEN PERFORM pg_sleep(1.1); END IF;");
            Meadow.runTo(world, 2);
        }
        assertSavedAt(database, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INSERT INTO throng_worlds", "INSERT INTO throng_records", "DELETE FROM throng_records"})
    void aStatementWhoseAnswerIsLostTakesEffectOnce(String statement) throws Exception {
        try (Relay relay = new Relay(url)) {
            relay.loseAnswerTo(statement);
            runTo(at(relay.url), 3);
            assertThat(relay.hasLostAnswer()).isTrue();
        }
        assertSavedAt(database, 3);
        assertThat(ask("SELECT epoch FROM throng_worlds")).isEqualTo("1");
    }

    @Test
    void eachPassingErrorIsRetriedAndALastingOneIsNot() throws Exception {
        List<String> passing = List.of(
                "08006", "0A000", "25006", "25P03", "26000", "40001", "40003", "40P01", "53000", "53100", "53200",
                "53300", "53400", "55006", "55P03", "57014", "57P01", "57P02", "57P03", "57P05", "58030");
        try (World world = open(database)) {
            execute("CREATE SEQUENCE attempts");
            beforeEachRecord("""
                    IF NEW.checkpoint THEN NULL;
                    ELSIF nextval('attempts') %% 2 = 1 THEN
                      RAISE EXCEPTION 'trouble' USING ERRCODE = ('{%s,42501}'::text[])[NEW.tick];
                    END IF;""".formatted(String.join(",", passing)));
            Meadow.runTo(world, passing.size());
            assertThatThrownBy(() -> world.tick(0.5f)).hasMessageContaining("trouble");
        }
        assertThat(ask("SELECT last_value FROM attempts")).isEqualTo(String.valueOf(2 * passing.size() + 1));
        assertSavedAt(database, passing.size());
    }

    @Test
    void openingAndReadingWaitForAFreeConnection() throws Exception {
        execute("CREATE ROLE %s LOGIN PASSWORD '%s' CONNECTION LIMIT 0; GRANT ALL ON SCHEMA %1$s TO %1$s"
                .formatted(schema, server.password()));
        Database limited = at(url.replace("user=throng", "user=" + schema));
        assertThatThrownBy(at(url.replace("user=throng", "patience=0&user=" + schema))::worlds)
                .hasMessageContaining("too many connections");
        CompletableFuture<Void> writing =
                CompletableFuture.runAsync(() -> runTo(limited, 2), task -> new Thread(task).start());
        CompletableFuture<Boolean> reading =
                CompletableFuture.supplyAsync(limited.store("none")::exists, task -> new Thread(task).start());
        execute("SELECT pg_sleep(0.4)");
        execute("ALTER ROLE " + schema + " CONNECTION LIMIT -1");
        writing.join();
        assertThat(reading.join()).isFalse();
        assertSavedAt(database, 2);
    }

    @Test
    void aPlaceThatHasNeverAnsweredIsReportedWithoutWaiting() throws Exception {
        try (Relay relay = new Relay(url)) {
            relay.refusing = true;
            assertThatThrownBy(() -> open(at(relay.url + "&patience=999999"))).hasMessageContaining("Cannot write to");
        }
    }

    @Test
    void aLockIsWaitedOut() throws Exception {
        try (World world = open(at(url + "&socketTimeout=1"));
                Connection admin = database.dataSource().getConnection()) {
            admin.setAutoCommit(false);
            admin.createStatement().execute("LOCK throng_records");
            CompletableFuture<Long> running = CompletableFuture.supplyAsync(() -> Meadow.runTo(world, 2));
            String waiting = "SELECT pid FROM pg_locks WHERE NOT granted";
            await(waiting);
            await(waiting + " AND pid NOT IN (0" + ask(waiting) + ")");
            admin.commit();
            running.join();
        }
        assertSavedAt(database, 2);
    }

    @Test
    void anInterruptedThreadStillSaves() throws Exception {
        try (Relay relay = new Relay(url);
                HikariDataSource pool = pool(at(relay.url), 1);
                World world = open(database.through(pool))) {
            relay.cut();
            Thread.currentThread().interrupt();
            Meadow.runTo(world, 2);
            assertThat(Thread.interrupted()).isTrue();
        }
        assertSavedAt(database, 2);
    }

    @Test
    void aReaderGoesOnAfterALostConnectionUnlessItsPartIsGone() throws Exception {
        runTo(database, 60);
        RecordBuffer record = RecordBuffer.create();
        try (Relay relay = new Relay(url);
                Medium.Reader reader = new PostgresMedium(at(relay.url), "main").read()) {
            long first = reader.checkpoints()[0];
            reader.seek(first, record);
            for (long sequence = first + 1; sequence <= reader.lastSequence(); sequence++) {
                assertThat(reader.next(record).sequence()).isEqualTo(sequence);
                relay.cut();
            }
            database.store().replace(database.store().history().latest());
            assertThatThrownBy(() -> reader.seek(first, record)).isInstanceOf(ExpiredException.class);
        }
    }
}
