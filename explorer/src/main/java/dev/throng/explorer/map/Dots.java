package dev.throng.explorer.map;

import dev.throng.collections.DoubleList;
import dev.throng.collections.FloatList;
import dev.throng.collections.Handles;
import dev.throng.explorer.web.Packet;
import dev.throng.spatial.Hits;
import dev.throng.spatial.ItemShape;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.World;
import dev.throng.world.watch.Watch;
import java.util.List;

/** Entities that are sent one by one: for each its centre and half-sizes, its tone and its handle. */
final class Dots {
    /** Beyond this many members in view, the page is sent their density. */
    static final int MOST_MEMBERS = 20_000;

    /** Entities that are not in the index have to be visited one by one, in view or not. */
    static final int MOST_OTHERS = 5_000;

    private final FloatList boxes = new FloatList();
    private final FloatList values = new FloatList();

    /** A handle has 52 bits, so a double holds it. */
    private final DoubleList handles = new DoubleList();

    private final Projection projection;
    private final Colouring colouring;

    Dots(Projection projection, Colouring colouring) {
        this.projection = projection;
        this.colouring = colouring;
    }

    int size() {
        return handles.size();
    }

    private void add(long entity, double u, double v, double halfU, double halfV) {
        projection.view.add(u, v, boxes);
        boxes.add((float) halfU);
        boxes.add((float) halfV);
        values.add(colouring.value(entity));
        handles.add((double) entity);
    }

    void addMembers() {
        projection.forEachInView(this::add);
    }

    /**
     * Adds the entities that have the space's position but are no members, each with its size in another space if it has
     * one. Returns how many it left out for being too many.
     */
    int addOthers() {
        World world = projection.world;
        List<Space> alike = Projection.alike(world, projection.shown).stream()
                .filter(spec -> spec.grid() == null && spec.shape() != ItemShape.POINT)
                .map(spec -> world.space(spec.name()).inRealm(projection.realm))
                .toList();
        Hits item = new Hits();
        int omitted = 0;
        for (QuerySpec spec : Watch.of(world).nonMembers(projection.shown.centre(), projection.shown.members())) {
            Query others = world.query(spec.inRealm(projection.realm));
            int count = others.count();
            if (size() + count > MOST_OTHERS) {
                omitted += count;
            } else {
                others.forEach(entity -> addOther(entity, alike, item));
            }
        }
        return omitted;
    }

    private void addOther(long entity, List<Space> alike, Hits item) {
        double u = projection.u(entity);
        double v = projection.v(entity);
        boolean sized = alike.stream().anyMatch(space -> space.item(Handles.index(entity), item));
        double halfU = sized ? item.halfSize(0, projection.view.axisU()) : 0;
        double halfV = sized ? item.halfSize(0, projection.view.axisV()) : 0;
        if (projection.shows(u, v, halfU, halfV)) {
            add(entity, u, v, halfU, halfV);
        }
    }

    /** Needs the world no more. */
    void writeTo(Packet packet, String name) {
        byte[] tones = new byte[size()];
        for (int i = 0; i < tones.length; i++) {
            tones[i] = colouring.tone(values.get(i));
        }
        packet.add(name + "Boxes", boxes).add(name + "Tones", tones).add(name + "Handles", handles);
    }
}
