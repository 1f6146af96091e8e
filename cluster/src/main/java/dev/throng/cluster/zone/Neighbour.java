package dev.throng.cluster.zone;

import dev.throng.cluster.Ghost;
import dev.throng.cluster.Ghost_;
import dev.throng.cluster.GlobalId;
import dev.throng.cluster.GlobalId_;
import dev.throng.cluster.Zone;
import dev.throng.cluster.atlas.Grid;
import dev.throng.cluster.wire.Message;
import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import dev.throng.world.parcel.Parcels;
import dev.throng.world.parcel.RefusedParcelException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The ghosts that a tile and one neighbour show each other. Each picture is whole and replaces the last, so one that is
 * lost does no harm, and none waits to be durable.
 */
final class Neighbour {
    /** Ghosts go when no picture has come for this long, and such a neighbour is sent none, which would only pile up. */
    private static final long SILENCE_NANOS = 2_000_000_000;

    /** An empty picture says no more than that the zone is there, and need not be sent in every tick. */
    private static final long GREETING_NANOS = 250_000_000;

    private static final Prefab GHOST = Prefab.of(new Ghost(GlobalId.NONE));

    final int number;
    final Zone tile;

    /** This tile's entities that the neighbour must see. Some may have left since. */
    final LongList near = new LongList();

    private final Books books;
    private final World world;
    private final Problems problems;
    private final List<ComponentType<?>> types;
    private final long opening = ThreadLocalRandom.current().nextLong();
    private final LongList entities = new LongList();

    /** By the handle of the original. */
    private LongLongMap ghosts = new LongLongMap();

    private LongLongMap spare = new LongLongMap();
    private long peerOpening;
    private long heardAt = System.nanoTime() - SILENCE_NANOS;
    private long sentAt = heardAt;
    private boolean sentAny;

    Neighbour(Grid grid, Books books, int number, Zone tile, Problems problems) {
        this.books = books;
        this.number = number;
        this.tile = tile;
        this.problems = problems;
        world = books.world;
        types = Stream.concat(Stream.of(grid.x().owner()), grid.shown().stream())
                .distinct()
                .toList();
    }

    void show(long now, Consumer<Message> network) {
        boolean silent = now - heardAt >= SILENCE_NANOS;
        entities.clear();
        for (int i = 0; !silent && i < near.size(); i++) {
            if (world.isAlive(near.get(i))) {
                entities.add(near.get(i));
            }
        }
        if (sentAny || !entities.isEmpty() || now - sentAt >= GREETING_NANOS) {
            network.accept(picture());
            sentAny = !entities.isEmpty();
            sentAt = now;
        }
        if (silent) {
            dropAll(ghosts);
        }
    }

    private Message.Picture picture() {
        byte[] values = Parcels.of(world).packValues(entities, types);
        while (values.length + 2L * Long.BYTES * entities.size() > Message.LARGEST && !entities.isEmpty()) {
            problems.note("Zone " + tile.name() + " sees only some ghosts, since all take more than " + Message.LARGEST
                    + " bytes. Shorten their reach, or give them fewer components.");
            entities.truncate(entities.size() * 3 / 4);
            values = Parcels.of(world).packValues(entities, types);
        }
        GlobalId_.Access ids = GlobalId_.in(world);
        long[] handles = entities.toArray();
        long[] originals = new long[handles.length];
        Arrays.setAll(originals, i -> ids.has(handles[i]) ? ids.value(handles[i]) : GlobalId.NONE);
        return new Message.Picture(number, books.zone, opening, handles, originals, values);
    }

    /** A ghost keeps its handle for as long as its original stays near. */
    void see(Message.Picture picture, long now) {
        heardAt = now;
        if (picture.opening() != peerOpening) {
            peerOpening = picture.opening();
            dropAll(ghosts);
        }
        Ghost_.Access marks = Ghost_.in(world);
        LongLongMap before = ghosts;
        ghosts = spare;
        spare = before;
        entities.clear();
        for (int i = 0; i < picture.handles().length; i++) {
            long original = picture.handles()[i];
            long known = before.get(original, Entity.NONE);
            long ghost = marks.has(known) ? known : world.spawn(GHOST);
            marks.setOriginal(ghost, picture.ids()[i]);
            before.remove(original);
            ghosts.put(original, ghost);
            entities.add(ghost);
        }
        dropAll(before);
        try {
            Parcels.of(world).overwrite(picture.values(), entities);
        } catch (RefusedParcelException e) {
            problems.note("The ghosts of zone " + tile.name() + " cannot be shown. " + e.getMessage());
            dropAll(ghosts);
        }
    }

    private void dropAll(LongLongMap gone) {
        if (!gone.isEmpty()) {
            gone.forEach((original, ghost) -> world.destroy(ghost));
            gone.clear();
        }
    }
}
