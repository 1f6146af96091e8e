package dev.throng.cluster;

import static dev.throng.cluster.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.postgres.Database;
import dev.throng.postgres.InUseException;
import dev.throng.postgres.TestServer;
import dev.throng.postgres.local.LocalPostgres;
import dev.throng.world.World;
import java.sql.Connection;
import java.sql.ResultSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Nodes that share a database and have not joined. */
@Timeout(300)
class RivalsTest {
    private final Atlas atlas = Atlas.of("shop", zone -> World.builder()).withZones("till", "store");

    private static void awaitAllZones(Node node) {
        eventually(
                () -> assertThat(node.zones()).hasSize(2).allMatch(zone -> zone.state() == ZoneStatus.State.TICKING));
    }

    @Test
    void theClusterThatHasTheFirstZoneEndsUpWithAllAndNeverLosesOne() throws Exception {
        LocalPostgres server = TestServer.shared(RivalsTest.class);
        Database database = Database.at(TestServer.newSchema(server)).withPassword(server.password());
        // Both wait for a second node, so each opens only the zone that it is asked for.
        NodeBuilder alone = Node.builder(atlas).database(database).expectedNodes(2);
        try (Node first = alone.start();
                Node second = alone.start()) {
            eventually(
                    () -> assertThat(first.zone("till").status().join().state()).isEqualTo(ZoneStatus.State.TICKING));
            second.zone("store").status().join();
            assertThatThrownBy(second.stopped()::join)
                    .hasMessageContaining(first.address())
                    .hasMessageContaining("the same seeds");
            awaitAllZones(first);

            assertThatThrownBy(alone::start)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining(first.address());
            assertThatThrownBy(() -> World.builder()
                            .store(atlas.store(database, atlas.zones().get(0)))
                            .build())
                    .isInstanceOf(InUseException.class);
            try (Connection connection = database.dataSource().getConnection();
                    ResultSet row = connection
                            .createStatement()
                            .executeQuery("SELECT epoch FROM throng_worlds WHERE name = 'shop/till'")) {
                assertThat(row.next()).isTrue();
                assertThat(row.getLong(1)).isOne();
            }
        }
    }
}
