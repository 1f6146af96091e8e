package dev.throng.cluster.node;

import com.typesafe.config.Config;
import java.util.HashMap;
import java.util.Map;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.UniqueAddress;

/**
 * When two nodes cannot reach each other, but both reach a third, Pekko's resolver stops both, whatever their roles. If one
 * is a front end, this gives that one up first, and so leaves the resolver nothing to decide. It is run again and again.
 */
final class FrontEndLinks implements Runnable {
    private final Cluster cluster;
    private final long graceNanos;

    /** Since when each member has not answered this node, although it takes part in the gossip. */
    private Map<UniqueAddress, Long> brokenSince = Map.of();

    FrontEndLinks(Cluster cluster, Config config) {
        this.cluster = cluster;
        graceNanos = config.getDuration("pekko.cluster.split-brain-resolver.stable-after")
                        .toNanos()
                / 2;
    }

    @Override
    public synchronized void run() {
        ClusterEvent.CurrentClusterState state = cluster.state();
        long now = System.nanoTime();
        Map<UniqueAddress, Long> broken = new HashMap<>();
        for (Member member : state.getMembers()) {
            boolean gossips = state.getSeenBy().contains(member.address());
            if (cluster.failureDetector().isAvailable(member.address()) || !gossips) {
                continue;
            }
            long since = brokenSince.getOrDefault(member.uniqueAddress(), now);
            broken.put(member.uniqueAddress(), since);
            Member weaker = member.hasRole(NodeSettings.ROLE) ? cluster.selfMember() : member;
            if (now - since >= graceNanos && !weaker.hasRole(NodeSettings.ROLE)) {
                cluster.down(weaker.address());
            }
        }
        brokenSince = broken;
    }
}
