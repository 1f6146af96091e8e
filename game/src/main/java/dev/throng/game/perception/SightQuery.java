package dev.throng.game.perception;

import dev.throng.collections.DoubleList;
import dev.throng.collections.FloatList;
import dev.throng.collections.LongList;
import dev.throng.game.agent.Agents;
import dev.throng.game.body.Body;
import dev.throng.game.body.NumericFields;
import dev.throng.game.body.Placement;
import dev.throng.game.body.Sightlines;
import dev.throng.game.order.KeyOrder;
import dev.throng.spatial.Angles;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Region;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.runtime.SystemSetup;
import java.util.Arrays;

/** Finds what one agent sees now, nearest first. */
final class SightQuery {
    private static final int FEW = 16;
    private static final int SPARE = 3;

    final LongList targets = new LongList();
    final FloatList distances = new FloatList();

    /** The x, y and z of each target. */
    final DoubleList centres = new DoubleList();

    /** The axis of its cone, or zeros if it sees all round. */
    final double[] direction = new double[3];

    private final Space space;
    private final Placement placement;
    private final NumericFields facing;
    private final Sightlines sightlines;
    private final Body self = new Body();
    private final Body other = new Body();

    private final Region region = new Region();
    private final Filter filter = new Filter();
    private final Hits hits = new Hits();
    private final KeyOrder order = new KeyOrder();

    SightQuery(SystemSetup setup, Perception options) {
        space = setup.space(options.space.name(), QuerySpec.all());
        placement = Placement.toRead(setup, options.space);
        facing = new NumericFields(options.facing, setup::reader);
        sightlines = new Sightlines(setup, options.occluders);
    }

    void close() {
        targets.clear();
        distances.clear();
        centres.clear();
    }

    void look(long agent, Sight_.View sight) {
        close();
        placement.locate(agent, self);
        float range = Agents.range(agent, Sight_.TYPE, sight.range());
        boolean allRound = aim(agent, range, sight.halfAngle());
        int limit = sight.limit();
        filter.layers(sight.layers()).except(agent);
        sightlines.from(agent, self.x(), self.y(), self.z());
        if (allRound && limit > 0 && limit <= FEW) {
            // Unless most of the nearest are hidden, this spares sorting a whole crowd.
            space.nearest(self.x(), self.y(), self.z(), SPARE * limit, range, filter, hits);
            notice(limit);
            if (targets.size() == limit || hits.size() < SPARE * limit) {
                return;
            }
            close();
        }
        space.find(region, filter, hits);
        notice(limit);
    }

    /** Takes the nearest of the hits that are not hidden. */
    private void notice(int limit) {
        order.clear();
        for (int i = 0; i < hits.size(); i++) {
            order.add(KeyOrder.keyOf((float) hits.distance(i), hits.entity(i)));
        }
        order.sort();
        for (int rank = 0; rank < order.size() && targets.size() < limit; rank++) {
            int hit = order.item(rank);
            long target = hits.entity(hit);
            placement.locate(target, other);
            if (sightlines.reach(target, other)) {
                targets.add(target);
                distances.add((float) hits.distance(hit));
                centres.addAll(other.centre, 0, 3);
            }
        }
    }

    /** Sets the region, and says whether the agent sees all round. */
    private boolean aim(long agent, float range, float halfAngle) {
        if (!(halfAngle >= 0)) {
            throw Agents.refusal(agent, Sight_.TYPE, "a half-angle of " + halfAngle + ". Give 0 or more radians");
        }
        if (halfAngle >= Math.PI || !findDirection(agent)) {
            Arrays.fill(direction, 0);
            region.sphere(self.x(), self.y(), self.z(), range);
            return true;
        }
        if (placement.is3d()) {
            region.cone(self.x(), self.y(), self.z(), range, direction[0], direction[1], direction[2], halfAngle);
        } else {
            region.sector(self.x(), self.y(), range, direction[0], direction[1], halfAngle);
        }
        return false;
    }

    /** Reads the agent's facing, and says whether it has one. */
    private boolean findDirection(long agent) {
        if (facing.count() == 0) {
            throw Agents.refusal(agent, Sight_.TYPE, "a cone, but no facing. Name its fields with Perception.facing");
        }
        facing.read(agent, direction);
        if (!Double.isFinite(direction[0] + direction[1] + direction[2])) {
            String found = Arrays.toString(Arrays.copyOf(direction, facing.count()));
            Arrays.fill(direction, 0);
            throw Agents.refusal(agent, Sight_.TYPE, "a cone that faces " + found + ". Keep its facing finite");
        }
        if (facing.count() == 1) {
            direction[1] = Angles.sin(direction[0]);
            direction[0] = Angles.cos(direction[0]);
        }
        return direction[0] != 0 || direction[1] != 0 || direction[2] != 0;
    }
}
