package dev.throng.cluster.zone;

import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** A zone's links, each made when it is first needed. */
final class ZoneLinks {
    private final ZoneState zoneState;
    private final Map<Integer, ZoneLink> byPeer = new TreeMap<>();

    ZoneLinks(ZoneState zoneState) {
        this.zoneState = zoneState;
        World world = zoneState.world;
        zoneState
                .entries(ZoneState_Channel_.TYPE)
                .forEach(entry ->
                        byPeer.put(world.get(entry, ZoneState_Channel_.TYPE).peer(), new ZoneLink(zoneState, entry)));
        world.query(QuerySpec.all().inRealm(zoneState.ledger().realm()).orderBy(ZoneState_Letter_.NUMBER))
                .forEach(entry -> {
                    ZoneState.Letter letter = world.get(entry, ZoneState_Letter_.TYPE);
                    with(letter.peer()).recall(entry, letter);
                });
    }

    ZoneLink with(int peer) {
        return byPeer.computeIfAbsent(
                peer, unused -> new ZoneLink(zoneState, zoneState.addEntry(new ZoneState.Channel(peer, 0, 0))));
    }

    Collection<ZoneLink> all() {
        return byPeer.values();
    }
}
