package dev.throng.cluster.node;

import dev.throng.cluster.Atlas;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;

/** The names under which nodes hold zones in the database, and what this node knows of each. Any thread may use it. */
final class Owners {
    private static final String NODE = "the cluster node ";

    private final Cluster cluster;
    private final Set<String> everMembers = ConcurrentHashMap.newKeySet();

    Owners(Cluster cluster) {
        this.cluster = cluster;
    }

    static IllegalStateException ownerConflict(Atlas atlas, String holder) {
        return new IllegalStateException("The atlas " + atlas.name() + " is in use in this database by " + holder
                + ", which this node has not joined. Give every node the same seeds, or stop that one.");
    }

    /** Each run of a node has a name of its own, and a host's name can be too long for one. */
    private static String nameOf(Member member) {
        return "%s%.150s:%d (run %x)"
                .formatted(
                        NODE,
                        member.address().getHost().orElseThrow(),
                        member.address().getPort().orElseThrow(),
                        member.uniqueAddress().longUid());
    }

    String self() {
        return nameOf(cluster.selfMember());
    }

    /** Returns the members that run zones and have not been given up, and remembers them. */
    Set<String> noteMembers() {
        Set<String> members = StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .filter(member ->
                        member.hasRole(NodeSettings.ROLE) && !member.status().equals(MemberStatus.down()))
                .map(Owners::nameOf)
                .collect(Collectors.toSet());
        everMembers.addAll(members);
        return members;
    }

    /** A node that has itself been given up sees no members, and takes nothing from them. */
    boolean wasGivenUp(String holder) {
        Set<String> members = noteMembers();
        return everMembers.contains(holder) && !members.contains(holder) && members.contains(self());
    }

    boolean isOfAnotherCluster(String holder) {
        noteMembers();
        return holder.startsWith(NODE) && !everMembers.contains(holder);
    }
}
