package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.postgres.local.LocalPostgres;
import dev.throng.store.DamageException;
import dev.throng.store.Meadow;
import dev.throng.store.Store;
import dev.throng.store.StoreContract;
import dev.throng.world.Prefab;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresStoreTest extends StoreContract {
    private static LocalPostgres server;
    private String url;
    private Database database;

    @BeforeAll
    static void startServer() throws IOException {
        server = TestServer.shared(PostgresStoreTest.class);
    }

    @BeforeEach
    void emptySchema() throws SQLException {
        url = TestServer.newSchema(server);
        database = with("");
    }

    private Database with(String settings) {
        return Database.at(url + settings).withPassword(server.password());
    }

    @Override
    protected Store store(String name) {
        return database.store(name);
    }

    private static World open(Store store) {
        return Meadow.builder().store(store.everyTick()).build();
    }

    private Store savedTo(long tick) {
        try (World world = open(store("a"))) {
            Meadow.runTo(world, tick);
        }
        return store("a");
    }

    @Test
    void theDatabaseRefusesAnOlderEpoch() {
        try (World old = open(store("a"))) {
            Meadow.runTo(old, 5);
            try (World successor = open(database.takingOver().store("a"))) {
                old.spawn(new Meadow.Coins(1_000_000));
                assertThatThrownBy(() -> old.tick(0.5f)).hasRootCauseInstanceOf(SupersededException.class);
                Meadow.runTo(successor, 9);
            }
        }
        assertThat(store("a").history().latest().view().hash()).isEqualTo(Meadow.hashes(9)[9]);
        assertThat(store("a").history().verify().last().tick()).isEqualTo(9);
    }

    @Test
    void aRefusedForkDoesNotUnseatTheWriter() {
        try (World world = open(store("a"))) {
            assertThatThrownBy(() -> store("a").create(store("a").history().latest()))
                    .hasMessageContaining("already");
            Meadow.runTo(world, 3);
            assertThat(world.durableTick()).isEqualTo(3);
        }
    }

    @Test
    void aWorldWaitsOutACrashOfTheDatabase() throws Exception {
        try (World world = open(with("&patience=300").store("a"))) {
            Meadow.runTo(world, 5);
            server.crash();
            CompletableFuture<Long> running = CompletableFuture.supplyAsync(() -> Meadow.runTo(world, 10));
            server.restart();
            assertThat(running.join())
                    .isEqualTo(store("a").history().latest().view().hash());
        }
    }

    @Test
    void aWorldThatRunsOutOfPatienceLosesNothingDurable() throws Exception {
        try (World world = open(with("&patience=0").store("a"))) {
            Meadow.runTo(world, 5);
            server.crash();
            try {
                assertThatThrownBy(() -> world.tick(0.5f))
                        .hasMessageContaining("Cannot write to jdbc:postgresql://127.0.0.1");
            } finally {
                server.restart();
            }
        }
        assertThat(store("a").history().latest().view().hash()).isEqualTo(Meadow.hashes(5)[5]);
    }

    @Test
    void largeRecordsGoInPiecesAndAnUnfinishedOneIsDropped() throws Exception {
        long hash;
        try (World world = World.builder().store(store("a")).build()) {
            world.spawnMany(Prefab.of(new Meadow.Spot(1, 2)), 200_000, new LongList());
            hash = world.hash();
        }
        TestServer.execute(
                database,
                "INSERT INTO throng_records SELECT name, false, last_sequence + 1, 1, 0, 0, 0, 'torn' FROM throng_worlds");
        World.builder().store(store("a")).build().close();
        assertThat(store("a").history().verify().bytes()).isGreaterThan(3 << 20);
        assertThat(store("a").history().latest().view().hash()).isEqualTo(hash);
        TestServer.execute(database, "DELETE FROM throng_records WHERE piece = 1");
        assertThatThrownBy(() -> store("a").history().verify()).hasMessageContaining("a row is missing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE throng_records SET data = set_byte(data, 9, get_byte(data, 9) # 1) WHERE tick = 6",
                "UPDATE throng_records SET revision = revision + 1 WHERE tick = 6",
                "DELETE FROM throng_records WHERE tick = 6",
                "DELETE FROM throng_records WHERE tick >= 6"
            })
    void damageIsRefusedAndTheRestCanBeRead(String damage) throws Exception {
        Store store = savedTo(9);
        TestServer.execute(database, damage);
        assertThatThrownBy(() -> open(store)).isInstanceOf(DamageException.class);
        assertThat(store.history().lastGood().view().hash()).isEqualTo(Meadow.hashes(5)[5]);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM throng_records",
                "DELETE FROM throng_records; UPDATE throng_worlds SET first_sequence = 0",
                "DROP TABLE throng_records",
                "DROP TABLE throng_worlds CASCADE"
            })
    void aWorldWhoseRowsAreGoneDoesNotPassForNew(String damage) throws Exception {
        Store store = savedTo(2);
        TestServer.execute(database, damage);
        assertThatThrownBy(() -> store.history().verify()).hasMessageNotContaining("No world has been saved");
        assertThatThrownBy(() -> open(store)).isInstanceOf(SaveException.class);
    }

    @Test
    void aLaterFormatIsRefused() throws Exception {
        Store store = savedTo(2);
        TestServer.execute(database, "UPDATE throng_worlds SET format = 3");
        assertThatThrownBy(() -> open(store)).hasMessageContaining("format 3");
    }

    @Test
    void aWrongPasswordIsExplainedAndNotPrinted() {
        assertThatThrownBy(() -> database.withPassword("hunter2").worlds())
                .hasMessageContaining("PGPASSWORD")
                .satisfies(e -> assertThat(org.assertj.core.util.Throwables.getStackTrace(e))
                        .doesNotContain("hunter2"));
    }

    @Test
    void worldsThatOpenAtOnceShareTheTablesAndNamesStayText() {
        List<String> names = List.of("'; DROP TABLE throng_worlds; --", "a", "b", "żubr");
        assertThat(database.worlds()).isEmpty();
        names.stream()
                .map(name ->
                        CompletableFuture.runAsync(() -> open(store(name)).close(), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(database.worlds()).isEqualTo(names);
    }
}
