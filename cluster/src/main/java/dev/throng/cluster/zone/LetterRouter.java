package dev.throng.cluster.zone;

import dev.throng.cluster.atlas.AtlasSpec;
import dev.throng.cluster.wire.Message;
import dev.throng.world.Entity;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.transfer.EntityTransfer;
import dev.throng.world.transfer.RefusedTransferException;
import java.util.function.Predicate;

/** Reads the letters that come to a zone, and sends mail on towards its recipient. */
final class LetterRouter {
    private final AtlasSpec atlas;
    private final ZoneState zoneState;
    private final World world;
    private final ZoneLinks links;
    private final EntityLocator locator;
    private final Crossings crossings;
    private final ZoneProblems problems;
    private final Query posted;

    LetterRouter(
            AtlasSpec atlas,
            ZoneState zoneState,
            ZoneLinks links,
            EntityLocator locator,
            Crossings crossings,
            ZoneProblems problems) {
        this.atlas = atlas;
        this.zoneState = zoneState;
        this.links = links;
        this.locator = locator;
        this.crossings = crossings;
        this.problems = problems;
        world = zoneState.world;
        posted = world.query(QuerySpec.all().with(Posted_.TYPE));
    }

    /** A letter that the world refuses is held, so that it is not lost and those behind it get through. */
    void receive(Message.Batch batch) {
        links.with(batch.from()).receive(batch, body -> {
            try {
                return read(body, batch.from());
            } catch (RefusedTransferException e) {
                noteRefusal(batch.from(), e);
                zoneState.addEntry(new ZoneState.Held(batch.from(), body));
                return true;
            }
        });
    }

    void retryHeld() {
        zoneState.entries(ZoneState_Held_.TYPE).forEach(entry -> {
            ZoneState.Held held = world.get(entry, ZoneState_Held_.TYPE);
            try {
                if (read(held.body(), held.peer())) {
                    world.destroy(entry);
                }
            } catch (RefusedTransferException e) {
                noteRefusal(held.peer(), e);
            }
        });
    }

    private void noteRefusal(int from, RefusedTransferException cause) {
        problems.note("What came from zone " + atlas.nameOf(from) + " is held. " + cause.getMessage());
    }

    private boolean read(byte[] body, int from) {
        LetterBody letter = LetterBody.read(body);
        switch (letter.kind()) {
            case FAMILY -> crossings.arrive(letter, from);
            case ARRIVED -> locator.noteRemoteArrival(letter.ids()[0], from, letter.crossings()[0]);
            case DIED -> locator.forget(letter.ids()[0]);
            case MAIL -> {
                return route(letter.ids()[0], letter.parcel(), ZoneLink::hasRoomToForward);
            }
        }
        return true;
    }

    /** Mail for which there is no room stays posted. */
    void collect() {
        posted.forEach(entity -> {
            Posted mail = world.get(entity, Posted_.TYPE);
            try {
                if (route(mail.recipient(), mail.event(), ZoneLink::hasRoom)) {
                    world.destroy(entity);
                }
            } catch (RefusedTransferException e) {
                noteRefusal(zoneState.zone, e);
                zoneState.addEntry(new ZoneState.Held(
                        zoneState.zone,
                        LetterBody.mail(mail.recipient(), mail.event()).toBytes()));
                world.destroy(entity);
            }
        });
    }

    int waiting() {
        return posted.count();
    }

    private boolean route(long id, byte[] event, Predicate<ZoneLink> hasRoom) {
        long recipient = locator.localEntity(id);
        int next = locator.nextZoneFor(id);
        if (recipient != Entity.NONE) {
            EntityTransfer.of(world).send(event, recipient);
        } else if (!atlas.hasZone(next)) {
            zoneState.ledger().setUndelivered(zoneState.ledger().undelivered() + 1);
        } else if (hasRoom.test(links.with(next))) {
            links.with(next).post(LetterBody.mail(id, event).toBytes());
        } else {
            return false;
        }
        return true;
    }
}
