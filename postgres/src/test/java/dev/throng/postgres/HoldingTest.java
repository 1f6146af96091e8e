package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.store.Meadow;
import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** A world has one writer, who keeps it for as long as it lives. */
class HoldingTest extends SchemaFixture {
    /** Holds the world at a URL until its input ends. */
    public static void main(String[] arguments) throws IOException {
        try (World world = open(Database.at(arguments[0]))) {
            Meadow.runTo(world, 5);
            System.out.println("open");
            System.in.readAllBytes();
        }
    }

    @Test
    @Execution(CONCURRENT)
    void aLiveProcessKeepsItsWorldAndAKilledOneDoesNot() throws Exception {
        String patient = url + "&patience=999999";
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        HoldingTest.class.getName(),
                        patient)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("PGPASSWORD", server.password());
        Process holder = builder.start();
        try {
            assertThat(holder.inputReader().readLine()).isEqualTo("open");
            assertThatThrownBy(() -> open(at(patient)))
                    .isInstanceOf(InUseException.class)
                    .hasMessageContaining("in use by process " + holder.pid())
                    .hasMessageContaining("takingOver");
        } finally {
            holder.destroyForcibly().waitFor();
        }
        runTo(database, 7);
        assertSavedAt(database, 7);
    }

    @Test
    @Execution(CONCURRENT)
    void worldsInAPoolOfOneAreHeldUntilTheyAreClosed() {
        try (HikariDataSource pool = pool(database, 1)) {
            Database shared = database.through(pool).holdingAs("the shop");
            try (World first = open(shared);
                    World second = open(shared.store("second"))) {
                assertThat(shared.holder("main")).contains("the shop");
                assertThatThrownBy(() -> shared.store("second")
                                .replace(shared.store().history().latest()))
                        .hasMessageContaining("in use by the shop");
                assertThat(Meadow.runTo(first, 2)).isEqualTo(Meadow.runTo(second, 2));
            }
            assertThat(shared.holder("main")).isEmpty();
            runTo(shared, 3);
        }
        assertSavedAt(database, 3);
    }

    @Test
    @Execution(CONCURRENT)
    void aHolderThatIsReconnectingKeepsItsWorld() throws Exception {
        try (Relay relay = new Relay(url);
                World world = open(at(relay.url))) {
            relay.refusing = true;
            relay.cut();
            CompletableFuture<World> rival = CompletableFuture.supplyAsync(() -> open(database));
            // Longer than the watch that is kept on a holder who seems gone.
            execute("SELECT pg_sleep(3.5)");
            relay.refusing = false;
            assertThatThrownBy(rival::join).hasCauseInstanceOf(InUseException.class);
            Meadow.runTo(world, 2);
        }
        assertSavedAt(database, 2);
    }

    @Test
    @Execution(CONCURRENT)
    void aHolderThatStaysSilentBeyondItsLeaseLosesItsWorld() throws Exception {
        try (Relay relay = new Relay(url);
                World silent = open(at(relay.url + "&patience=1&socketTimeout=1"))) {
            Meadow.runTo(silent, 2);
            relay.refusing = true;
            relay.silence();
            runTo(database, 4);
            relay.refusing = false;
            relay.cut();
            assertThatThrownBy(() -> silent.tick(0.5f)).hasRootCauseInstanceOf(SupersededException.class);
        }
        assertSavedAt(database, 4);
    }

    @Test
    @Execution(CONCURRENT)
    void aWorldThatWasClosedOutOfReachOpensAgainInItsProcess() throws Exception {
        try (Relay relay = new Relay(url)) {
            RowWriter writer = new RowWriter(new PostgresMedium(at(relay.url + "&patience=999999"), "main"));
            writer.resume(reader -> {});
            relay.refusing = true;
            relay.cut();
            writer.close();
        }
        assertThat(ask("SELECT holder FROM throng_worlds")).startsWith("process ");
        runTo(database, 1);
        assertSavedAt(database, 1);
    }

    @Test
    @Execution(CONCURRENT)
    void aWorldIsTakenOverOnlyFromThoseWhoAreNamed() {
        try (World old = open(database.holdingAs("old"))) {
            assertThatThrownBy(() -> open(database.takingOverFrom("other"::equals)))
                    .isInstanceOfSatisfying(
                            InUseException.class,
                            refusal -> assertThat(refusal.holder()).isEqualTo("old"));
            runTo(database.takingOverFrom("old"::equals), 2);
            assertThatThrownBy(() -> old.tick(0.5f)).hasMessageContaining("refuses this one");
        }
        assertSavedAt(database, 2);
    }

    @Test
    @Execution(CONCURRENT)
    void aWriterDoesNotWriteIntoAWorldThatWasMadeAgainUnderItsName() throws Exception {
        try (World old = open(database)) {
            execute("DELETE FROM throng_worlds");
            try (World fresh = open(database)) {
                Meadow.runTo(fresh, 3);
                old.spawn(new Meadow.Coins(1));
                assertThatThrownBy(() -> old.tick(0.5f)).hasRootCauseInstanceOf(SupersededException.class);
            }
        }
        assertSavedAt(database, 3);
    }
}
