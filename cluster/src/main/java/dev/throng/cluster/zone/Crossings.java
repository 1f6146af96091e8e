package dev.throng.cluster.zone;

import dev.throng.cluster.GlobalId_;
import dev.throng.cluster.Travel;
import dev.throng.cluster.Travel_;
import dev.throng.cluster.atlas.AtlasDraft;
import dev.throng.cluster.wire.Message;
import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Entity;
import dev.throng.world.Hierarchy;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.transfer.EntityTransfer;
import java.util.Arrays;

/** Turns families into letters and letters into families, between ticks. */
final class Crossings {
    private final AtlasDraft atlas;
    private final Books books;
    private final World world;
    private final Links links;
    private final Directory directory;
    private final Problems problems;
    private final Query travellers;
    private final LongList family = new LongList();

    Crossings(AtlasDraft atlas, Books books, Links links, Directory directory, Problems problems) {
        this.atlas = atlas;
        this.books = books;
        this.links = links;
        this.directory = directory;
        this.problems = problems;
        world = books.world;
        travellers = world.query(QuerySpec.all().with(Travel_.TYPE).parentsFirst());
    }

    void sendTravellers() {
        travellers.forEach(entity -> {
            Travel travel = world.get(entity, Travel_.TYPE);
            int zone = atlas.numberOf(travel.zone());
            if (zone < 0) {
                problems.note("Entity " + Handles.toString(entity) + " stays, since the atlas has no zone \""
                        + travel.zone() + "\".");
            } else if (zone == books.zone) {
                world.remove(entity, Travel_.TYPE);
            } else {
                depart(entity, zone);
            }
        });
    }

    /** Replaces a family with a letter, unless it cannot go now. It then stays, and is simulated as before. */
    void depart(long root, int zone) {
        Link link = links.with(zone);
        if (!link.hasRoom()) {
            problems.note("Entities stay, since zone " + atlas.nameOf(zone) + " is not taking what was sent to it.");
            return;
        }
        collectFamily(root);
        long[] ids = Arrays.stream(family.toArray())
                .filter(member -> world.has(member, GlobalId_.TYPE))
                .map(member -> world.get(member, GlobalId_.TYPE).value())
                .toArray();
        long[] crossings =
                Arrays.stream(ids).map(id -> directory.crossings(id) + 1).toArray();
        byte[] body = new Content(
                        Content.Kind.FAMILY,
                        ids,
                        crossings,
                        EntityTransfer.of(world).pack(family))
                .toBytes();
        if (body.length > Message.LARGEST) {
            problems.note("Entity " + Handles.toString(root) + " stays, since its family takes " + body.length
                    + " bytes and the limit is " + Message.LARGEST + ".");
            return;
        }
        world.destroy(root);
        link.post(body);
        for (int i = 0; i < ids.length; i++) {
            directory.note(ids[i], zone, crossings[i]);
        }
        books.ledger().setDepartures(books.ledger().departures() + 1);
    }

    private void collectFamily(long root) {
        Hierarchy tree = world.hierarchy();
        family.clear();
        family.add(root);
        for (int i = 0; i < family.size(); i++) {
            for (long child = tree.firstChild(family.get(i)); child != Entity.NONE; child = tree.nextSibling(child)) {
                family.add(child);
            }
        }
    }

    void arrive(Content letter, int from) {
        long root = EntityTransfer.of(world).unpack(letter.parcel()).get(0);
        world.remove(root, Travel_.TYPE);
        for (int i = 0; i < letter.ids().length; i++) {
            directory.noteArrival(letter.ids()[i], letter.crossings()[i], from);
        }
        books.ledger().setArrivals(books.ledger().arrivals() + 1);
    }
}
