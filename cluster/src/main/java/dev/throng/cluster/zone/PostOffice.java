package dev.throng.cluster.zone;

import dev.throng.cluster.atlas.AtlasDraft;
import dev.throng.cluster.wire.Message;
import dev.throng.world.Entity;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.transfer.EntityTransfer;
import dev.throng.world.transfer.RefusedTransferException;
import java.util.function.Predicate;

/** Reads the letters that come to a zone, and sends mail on towards its recipient. */
final class PostOffice {
    private final AtlasDraft atlas;
    private final Books books;
    private final World world;
    private final Links links;
    private final Directory directory;
    private final Crossings crossings;
    private final Problems problems;
    private final Query posted;

    PostOffice(
            AtlasDraft atlas, Books books, Links links, Directory directory, Crossings crossings, Problems problems) {
        this.atlas = atlas;
        this.books = books;
        this.links = links;
        this.directory = directory;
        this.crossings = crossings;
        this.problems = problems;
        world = books.world;
        posted = world.query(QuerySpec.all().with(Posted_.TYPE));
    }

    /** A letter that the world refuses is held, so that it is not lost and those behind it get through. */
    void receive(Message.Batch batch) {
        links.with(batch.from()).receive(batch, body -> {
            try {
                return read(body, batch.from());
            } catch (RefusedTransferException e) {
                noteRefusal(batch.from(), e);
                books.enter(new Books.Held(batch.from(), body));
                return true;
            }
        });
    }

    void retryHeld() {
        books.entries(Books_Held_.TYPE).forEach(entry -> {
            Books.Held held = world.get(entry, Books_Held_.TYPE);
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
        Content letter = Content.read(body);
        switch (letter.kind()) {
            case FAMILY -> crossings.arrive(letter, from);
            case ARRIVED -> directory.hearOfArrival(letter.ids()[0], from, letter.crossings()[0]);
            case DIED -> directory.forget(letter.ids()[0]);
            case MAIL -> {
                return route(letter.ids()[0], letter.parcel(), Link::hasRoomToForward);
            }
        }
        return true;
    }

    /** Mail for which there is no room stays posted. */
    void collect() {
        posted.forEach(entity -> {
            Posted mail = world.get(entity, Posted_.TYPE);
            try {
                if (route(mail.recipient(), mail.event(), Link::hasRoom)) {
                    world.destroy(entity);
                }
            } catch (RefusedTransferException e) {
                noteRefusal(books.zone, e);
                books.enter(new Books.Held(
                        books.zone, Content.mail(mail.recipient(), mail.event()).toBytes()));
                world.destroy(entity);
            }
        });
    }

    int waiting() {
        return posted.count();
    }

    private boolean route(long id, byte[] event, Predicate<Link> hasRoom) {
        long recipient = directory.resident(id);
        int next = directory.lead(id);
        if (recipient != Entity.NONE) {
            EntityTransfer.of(world).send(event, recipient);
        } else if (!atlas.hasZone(next)) {
            books.ledger().setUndelivered(books.ledger().undelivered() + 1);
        } else if (hasRoom.test(links.with(next))) {
            links.with(next).post(Content.mail(id, event).toBytes());
        } else {
            return false;
        }
        return true;
    }
}
