package dev.throng.explorer.map;

import dev.throng.collections.Handles;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.explorer.subject.ShownWorld;
import dev.throng.explorer.web.Packet;
import dev.throng.spatial.Diagnostics;
import dev.throng.world.Entity;
import dev.throng.world.World;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the map's frames: dots from the index where few are in view, and otherwise a density picture. */
public final class MapMaker {
    /**
     * What goes with a frame's arrays.
     *
     * @param dense whether too many are in view for dots
     * @param selected the selected entity's place, as u and v
     */
    record Head(
            long tick,
            int members,
            int inView,
            boolean dense,
            Colouring.@Nullable Range range,
            @Nullable List<Double> selected,
            DraggedQuery.@Nullable Result probe,
            List<GameQuery> queries,
            List<String> notes) {}

    /** One of the game's, with infinite values brought within what JSON can hold. */
    record GameQuery(Diagnostics.QueryRecord.Shape shape, List<Double> values, int hits) {
        static GameQuery of(Diagnostics.QueryRecord query) {
            List<Double> values = query.values().stream()
                    .map(value -> Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value)))
                    .toList();
            return new GameQuery(query.shape(), values, query.hits());
        }
    }

    public record Picked(@Nullable String entity) {}

    private final ShownWorld subject;
    private final QuerySampler sampler;

    /** Weak, so that its buffers go some time after the last page. */
    private WeakReference<@Nullable DensitySample> spare = new WeakReference<>(null);

    public MapMaker(ShownWorld subject, QuerySampler sampler) {
        this.subject = subject;
        this.sampler = sampler;
    }

    public Packet frame(MapRequest request) {
        if (request.overlays().contains(MapRequest.Overlay.QUERIES)) {
            sampler.want(request.realm());
        }
        DensitySample crowd = borrow();
        Function<World, Draft> take = world -> new Draft(world, request, crowd);
        Draft draft = request.urgent()
                ? subject.askAtOnce(request.tick(), take)
                : subject.askWithinBudget(request.tick(), take);
        long start = System.nanoTime();
        Packet packet = draft.finish();
        if (request.tick() == null) {
            // Sending it takes about half as long again.
            subject.budget().chargeAside((System.nanoTime() - start) * 3 / 2);
        }
        giveBack(crowd);
        return packet;
    }

    private synchronized DensitySample borrow() {
        DensitySample crowd = spare.get();
        spare.clear();
        return crowd == null ? new DensitySample() : crowd;
    }

    private synchronized void giveBack(DensitySample crowd) {
        spare = new WeakReference<>(crowd);
    }

    /** Finds the member nearest to the middle of a small view, for a click on a density picture. */
    public Picked pick(MapRequest request) {
        Viewport view = request.view();
        double u = (view.minU() + view.maxU()) / 2;
        double v = (view.minV() + view.maxV()) / 2;
        return subject.askAtOnce(request.tick(), world -> {
            Map<Double, Long> byDistance = new TreeMap<>();
            new Projection(world, request)
                    .forEachInView((entity, atU, atV, halfU, halfV) ->
                            byDistance.putIfAbsent(Math.hypot(atU - u, atV - v), entity));
            return new Picked(byDistance.values().stream()
                    .findFirst()
                    .map(Handles::toString)
                    .orElse(null));
        });
    }

    /** What is taken from the world for one frame. Finishing it needs the world no more. */
    private final class Draft {
        private final Packet packet = new Packet();
        private final Viewport view;
        private final Colouring colouring;
        private final Dots members;
        private final Dots others;
        private final @Nullable DensitySample crowd;
        private final Overlays overlays;
        private final long tick;
        private final int size;
        private final @Nullable List<Double> selected;
        private final DraggedQuery.@Nullable Result probe;
        private List<Diagnostics.QueryRecord> queries = List.of();

        Draft(World world, MapRequest request, DensitySample buffers) {
            Projection projection = new Projection(world, request);
            view = request.view();
            tick = world.time().tick();
            size = projection.size();
            colouring = new Colouring(world, request);
            members = new Dots(projection, colouring);
            others = new Dots(projection, colouring);
            overlays = new Overlays(projection, packet);
            if (size > Dots.MOST_MEMBERS && (request.dense() || projection.countInView() > Dots.MOST_MEMBERS)) {
                crowd = buffers;
                crowd.copy(projection, colouring);
            } else {
                crowd = null;
                members.addMembers();
            }
            request.overlays().forEach(overlay -> add(overlay, projection, request));
            probe = request.probe() == null || projection.grid != null
                    ? null
                    : request.probe().run(projection, packet);
            if (request.probe() != null && projection.grid != null) {
                overlays.notes.add("A grid has cells, and no queries by shape.");
            }
            long entity = request.selected() == null ? Entity.NONE : NameLookup.entity(request.selected());
            selected = projection.places(entity) && Double.isFinite(projection.u(entity) + projection.v(entity))
                    ? List.of(projection.u(entity), projection.v(entity))
                    : null;
        }

        private void add(MapRequest.Overlay overlay, Projection projection, MapRequest request) {
            switch (overlay) {
                case CELLS -> overlays.cells();
                case CONTACTS -> overlays.contacts();
                case SIGHT -> overlays.sight();
                case OTHERS -> {
                    int omitted = others.addOthers();
                    if (omitted > 0) {
                        overlays.notes.add(
                                String.format(Locale.ROOT, "%,d non-members are too many to draw.", omitted));
                    }
                }
                case QUERIES -> {
                    queries = request.tick() == null
                            ? sampler.queries(projection.shown.name(), projection.realm)
                            : List.of();
                    if (queries.isEmpty()) {
                        overlays.notes.add(
                                projection.grid != null
                                        ? "A grid's queries are not drawn."
                                        : "No system has been seen to query this space yet.");
                    }
                }
            }
        }

        Packet finish() {
            int inView = crowd == null ? members.size() : crowd.writeTo(packet, view, colouring);
            members.writeTo(packet, "member");
            others.writeTo(packet, "other");
            return packet.head(new Head(
                    tick,
                    size,
                    inView,
                    inView > Dots.MOST_MEMBERS,
                    colouring.range(),
                    selected,
                    probe,
                    queries.stream().map(GameQuery::of).toList(),
                    overlays.notes));
        }
    }
}
