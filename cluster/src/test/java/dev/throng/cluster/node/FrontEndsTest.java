package dev.throng.cluster.node;

import static dev.throng.cluster.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Node;
import dev.throng.cluster.ZoneStatus;
import dev.throng.postgres.TestServer;
import dev.throng.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.remote.RemoteActorRefProvider;
import org.apache.pekko.remote.transport.ThrottlerTransportAdapter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real nodes in this JVM, whose links are broken by Artery's own means for tests. */
@Timeout(300)
class FrontEndsTest {
    private static final String SETTINGS = """
            pekko.remote.artery.advanced.test-mode = on
            pekko.cluster.failure-detector { heartbeat-interval = 250ms, acceptable-heartbeat-pause = 1500ms }
            pekko.cluster.split-brain-resolver.stable-after = 4s
            pekko.cluster { gossip-interval = 200ms, leader-actions-interval = 200ms, unreachable-nodes-reaper-interval = 200ms }
            """;

    private final Atlas atlas = Atlas.of("shop", zone -> World.builder()).withZones("till");

    private Node frontOf(Node host) {
        return Node.builder(atlas)
                .withoutZones()
                .seeds(List.of(host.address()))
                .pekko(SETTINGS)
                .start();
    }

    @SuppressWarnings("deprecation") // Artery's test mode takes the commands of the transport before it.
    private static void breakLink(Node one, Node other) {
        ((RemoteActorRefProvider) ((ExtendedActorSystem) ((PekkoNode) one).system).provider())
                .transport()
                .managementCommand(new ThrottlerTransportAdapter.SetThrottle(
                        Cluster.get(((PekkoNode) other).system).selfAddress(),
                        ThrottlerTransportAdapter.bothDirection(),
                        ThrottlerTransportAdapter.blackholeThrottleMode()));
    }

    @Test
    void zonesOutliveABrokenLinkToOneFrontEndAndASplitFromAMajorityOfThem(@TempDir Path folder) {
        TestServer.skipOnSecondJdk();
        try (Node zones = Node.builder(atlas).directory(folder).pekko(SETTINGS).start();
                Node first = frontOf(zones);
                Node second = frontOf(zones);
                Node third = frontOf(zones)) {
            eventually(() -> assertThat(List.of(zones, first, second, third))
                    .allMatch(node -> node.members().size() == 4));

            breakLink(zones, first);
            first.stopped().join();
            eventually(() -> assertThat(List.of(zones, second, third))
                    .allMatch(node -> node.members().size() == 3));

            breakLink(zones, second);
            breakLink(zones, third);
            CompletableFuture.allOf(second.stopped(), third.stopped()).join();
            eventually(() -> assertThat(
                            Cluster.get(((PekkoNode) zones).system).state().getMembers())
                    .hasSize(1));
            assertThat(zones.stopped()).isNotDone();
            assertThat(zones.zone("till").status().join().state()).isEqualTo(ZoneStatus.State.TICKING);
        }
    }
}
