package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.collections.LongList;
import dev.throng.store.Meadow;
import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import dev.throng.world.save.RecordBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is called durable that the database could lose, or has lost. */
class DurabilityCheckTest extends SchemaFixture {
    private void setOnServer(String setting, String value) throws SQLException {
        execute("ALTER SYSTEM SET " + setting + " = '" + value + "'");
        execute("SELECT pg_reload_conf()");
        await("SELECT 1 WHERE current_setting('" + setting + "') = '" + value + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fsync", "full_page_writes"})
    void anUnsafeSettingStopsAWriterAndRefusesTheNextUnlessTheStorageIsTrusted(String setting) throws Exception {
        try (World world = open(database)) {
            Meadow.runTo(world, 2);
            setOnServer(setting, "off");
            assertThatThrownBy(() -> world.tick(0.5f)).hasMessageContaining(setting + " off");
            assertThatThrownBy(() -> open(database.store("new"))).hasMessageContaining(setting + " off");
            assertSavedAt(database, 2);
            open(at(url + "&trustStorage=true").store("new")).close();
        } finally {
            setOnServer(setting, "on");
        }
    }

    @Test
    void unloggedTablesAreRefused() throws Exception {
        runTo(database, 2);
        execute("ALTER TABLE throng_records SET UNLOGGED");
        assertThatThrownBy(() -> open(at(url + "&trustStorage=true")))
                .satisfies(refusal -> execute(refusal.getMessage().split("Run: ", 2)[1]));
        runTo(database, 3);
        assertSavedAt(database, 3);
    }

    @Test
    void asynchronousCommitsAreRefusedAtFirstAndOverruledLater() throws Exception {
        assertThatThrownBy(() -> open(at(url + "&options=-c%20synchronous_commit=off")))
                .hasMessageContaining("synchronous_commit off");
        try (HikariDataSource pool = pool(database, 1);
                World world = open(database.through(pool))) {
            try (Connection connection = pool.getConnection()) {
                connection.createStatement().execute("SET synchronous_commit = off");
            }
            execute("CREATE TABLE seen (setting text)");
            beforeEachRecord("INSERT INTO seen VALUES (current_setting('synchronous_commit'));");
            Meadow.runTo(world, 2);
        }
        assertThat(ask("SELECT DISTINCT setting FROM seen")).isEqualTo("on");
    }

    @Test
    void aCommitThatNoReplicaHasConfirmedIsMadeAgain() throws Exception {
        runTo(database, 0);
        try (Connector line = new Connector(database, "count")) {
            setOnServer("synchronous_standby_names", "absent");
            CompletableFuture<?> writing;
            try {
                execute("CHECKPOINT");
                writing = CompletableFuture.runAsync(
                        () -> line.write(Sql.NUMBER, "UPDATE throng_worlds SET epoch = epoch + 1"));
                await("SELECT pg_cancel_backend(pid) FROM pg_stat_activity "
                        + "WHERE wait_event = 'SyncRep' AND application_name = 'throng'");
            } finally {
                setOnServer("synchronous_standby_names", "");
            }
            writing.join();
        }
        assertThat(ask("SELECT epoch FROM throng_worlds")).isEqualTo("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE throng_worlds SET last_sequence = last_sequence - 1", "DELETE FROM throng_worlds"})
    void aDatabaseThatForgetsIsFoundOut(String loss) throws Exception {
        try (World world = open(database)) {
            Meadow.runTo(world, 5);
            execute(loss);
            assertThatThrownBy(() -> world.tick(0.5f))
                    .hasMessageContaining("has lost records")
                    .hasMessageNotContaining("Nothing");
        }
    }

    @Test
    void aRecordWhoseEarlierPiecesWereLostIsNotAcknowledged() throws Exception {
        try (World world = open(database)) {
            Meadow.runTo(world, 2);
            beforeEachRecord("IF NEW.piece = 1 THEN NEW.piece = 1000; END IF;");
            world.spawnMany(Prefab.of(new Meadow.Spot(1, 2)), 100_000, new LongList());
            assertThatThrownBy(world::save).hasMessageContaining("has lost records");
        }
        runTo(database, 3);
        assertSavedAt(database, 3);
    }

    @Test
    void historyIsNotDroppedForACheckpointThatWasLost() throws Exception {
        runTo(database, 2);
        RecordBuffer whole = RecordBuffer.create();
        database.store().history().latest().writeTo(whole);
        Stamp last = new Stamp(Long.parseLong(ask("SELECT last_sequence FROM throng_worlds")), 0, 2);
        beforeEachRecord("NEW.piece = 1000;");
        try (Medium.Writer writer = new PostgresMedium(database, "main").write()) {
            writer.resume(reader -> {});
            assertThatThrownBy(() -> writer.checkpoint(last, whole, 0)).hasMessageContaining("has lost records");
        }
        assertSavedAt(database, 2);
    }

    @Test
    void anOpeningThatFailsDeletesNothing() throws Exception {
        runTo(database, 4);
        execute("UPDATE throng_worlds SET last_sequence = last_sequence - 1; UPDATE throng_records SET checksum = 0");
        String rows = ask("SELECT count(*) FROM throng_records");
        assertThatThrownBy(() -> open(database)).hasMessageContaining("checksum");
        assertThat(ask("SELECT count(*) FROM throng_records")).isEqualTo(rows);
    }
}
