package dev.throng.explorer.map;

import dev.throng.collections.FloatList;
import dev.throng.explorer.subject.FieldReader;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.explorer.web.Packet;
import dev.throng.spatial.CellVisitor;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.GridSpace;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.runtime.FieldList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What can be drawn over the entities. Contacts and sight are read from the toolkit's types by name, so that they show in
 * a save too.
 */
final class Overlays {
    private static final int MOST_CELLS = 40_000;
    private static final int MOST_LINES = 10_000;
    private static final int MOST_CONES = 2_000;

    /** What the user should know about what was left out. */
    final List<String> notes = new ArrayList<>();

    private final Projection projection;
    private final Viewport view;
    private final World world;
    private final Packet packet;

    Overlays(Projection projection, Packet packet) {
        this.projection = projection;
        this.packet = packet;
        view = projection.view;
        world = projection.world;
    }

    /** Adds for each cell or node its two corners and its items. In 3D, cells that lie behind each other are summed. */
    void cells() {
        if (projection.grid != null) {
            cells(projection.grid);
            return;
        }
        FloatList cells = new FloatList();
        Map<List<Double>, Integer> behind = new HashMap<>();
        int axis = view.axis();
        CellVisitor visitor = (level, minX, minY, minZ, maxX, maxY, maxZ, items) -> {
            // A cell at the edge may reach to infinity.
            double minU = Math.max(view.minU(), axis == 0 ? minY : minX);
            double minV = Math.max(view.minV(), axis == 2 ? minY : minZ);
            double maxU = Math.min(view.maxU(), axis == 0 ? maxY : maxX);
            double maxV = Math.min(view.maxV(), axis == 2 ? maxY : maxZ);
            if (minU > maxU || minV > maxV || cells.size() > 5 * MOST_CELLS) {
                return;
            }
            Integer known =
                    projection.is3d() ? behind.putIfAbsent(List.of(minU, minV, maxU, maxV), cells.size() + 4) : null;
            if (known == null) {
                view.add(minU, minV, cells);
                view.add(maxU, maxV, cells);
                cells.add(items);
            } else {
                cells.set(known, cells.get(known) + items);
            }
        };
        projection.space().diagnostics().moving().visit(visitor);
        projection.space().diagnostics().statics().visit(visitor);
        if (cells.size() > 5 * MOST_CELLS) {
            notes.add("Zoom in to see the index's cells.");
        } else {
            packet.add("cells", cells);
        }
    }

    private void cells(GridSpace grid) {
        CellsInView inView = new CellsInView(grid, view);
        int columns = inView.length(view.axisU());
        int count = columns * inView.length(view.axisV());
        if (count > MOST_CELLS) {
            notes.add("Zoom in to see the grid's cells.");
            return;
        }
        int minU = inView.from(view.axisU());
        int minV = inView.from(view.axisV());
        int[] members = new int[count];
        inView.forEachOccupied(cell -> {
            int[] at = {grid.x(cell), grid.y(cell), grid.z(cell)};
            members[at[view.axisU()] - minU + columns * (at[view.axisV()] - minV)] += grid.count(cell);
        });
        FloatList cells = new FloatList();
        for (int cell = 0; cell < count; cell++) {
            int u = minU + cell % columns;
            int v = minV + cell / columns;
            view.add(u, v, cells);
            view.add(u + 1, v + 1, cells);
            cells.add(members[cell]);
        }
        packet.add("cells", cells);
    }

    /** Adds a line between the centres of each pair that touches. */
    void contacts() {
        NameLookup.find(world, "game.Touching")
                .ifPresentOrElse(this::contacts, () -> notes.add("This world has no Collisions, and so no contacts."));
    }

    private void contacts(ComponentType<?> touching) {
        FieldList first = reader(touching, "first").list(Entity.NONE);
        FieldList second = reader(touching, "second").list(Entity.NONE);
        FloatList lines = new FloatList();
        for (int i = 0; i < first.size() && lines.size() < 4 * MOST_LINES; i++) {
            line(FieldReader.whole(first.elements(), i), FieldReader.whole(second.elements(), i), lines);
        }
        noteLimit(lines.size() / 4, MOST_LINES, "contacts");
        packet.add("contacts", lines);
    }

    private FieldReader reader(ComponentType<?> type, String field) {
        return new FieldReader(world, type.field(field));
    }

    private void line(long from, long to, FloatList into) {
        if (projection.places(from) && projection.places(to)) {
            double fromU = projection.u(from);
            double fromV = projection.v(from);
            double toU = projection.nearestU(fromU, projection.u(to));
            double toV = projection.nearestV(fromV, projection.v(to));
            if (projection.shows(
                    (fromU + toU) / 2, (fromV + toV) / 2, Math.abs(toU - fromU) / 2, Math.abs(toV - fromV) / 2)) {
                view.add(fromU, fromV, into);
                view.add(toU, toV, into);
            }
        }
    }

    private void noteLimit(int count, int most, String what) {
        if (count >= most) {
            notes.add(String.format(Locale.ROOT, "Only %,d %s are drawn. Zoom in to see all.", most, what));
        }
    }

    /** Adds for each agent its centre, range, direction and half-angle, and a line to each target that it sees. */
    void sight() {
        Optional<ComponentType<?>> sight = NameLookup.find(world, "game.Sight");
        Optional<ComponentType<?>> sightings = NameLookup.find(world, "game.Sightings");
        if (sight.isEmpty() || sightings.isEmpty()) {
            notes.add("This world has no Perception, and so no sight cones.");
            return;
        }
        FieldReader range = reader(sight.get(), "range");
        FieldReader halfAngle = reader(sight.get(), "halfAngle");
        FieldReader facingU = reader(sightings.get(), "facing" + "XYZ".charAt(view.axisU()));
        FieldReader facingV = reader(sightings.get(), "facing" + "XYZ".charAt(view.axisV()));
        FieldReader targets = reader(sightings.get(), "target");
        FloatList cones = new FloatList();
        FloatList lines = new FloatList();
        world.query(QuerySpec.all().with(sight.get(), sightings.get()).inRealm(projection.realm))
                .forEach(agent -> {
                    if (cones.size() >= 5 * MOST_CONES || !projection.places(agent)) {
                        return;
                    }
                    double u = projection.u(agent);
                    double v = projection.v(agent);
                    double reach = range.number(agent);
                    if (projection.shows(u, v, reach, reach)) {
                        boolean allRound = facingU.number(agent) == 0 && facingV.number(agent) == 0;
                        view.add(u, v, cones);
                        cones.add((float) reach);
                        cones.add((float) Math.atan2(facingV.number(agent), facingU.number(agent)));
                        cones.add((float) (allRound ? Math.PI : halfAngle.number(agent)));
                        FieldList seen = targets.list(agent);
                        for (int i = 0; i < seen.size() && lines.size() < 4 * MOST_LINES; i++) {
                            line(agent, FieldReader.whole(seen.elements(), i), lines);
                        }
                    }
                });
        noteLimit(cones.size() / 5, MOST_CONES, "sight cones");
        packet.add("cones", cones).add("sightlines", lines);
    }
}
