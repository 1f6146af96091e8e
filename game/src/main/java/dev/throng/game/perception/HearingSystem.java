package dev.throng.game.perception;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.game.agent.Agents;
import dev.throng.game.body.Body;
import dev.throng.game.body.Placement;
import dev.throng.game.order.KeyOrder;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Time;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.Visit;

/**
 * The system that hears. Noises are filed as circles as wide as they carry, so that one loud noise does not make every
 * agent search far.
 */
final class HearingSystem implements Loop {
    private final Space noises;
    private final Placement placement;
    private final Visit visit;
    private final Time time;
    private final Hearing_.Cursor hearing;
    private final HeardNoises_.Cursor heard;
    private final Noise_.Reader noise;
    private final Body self = new Body();
    private final Body source = new Body();
    private final Filter filter = new Filter();
    private final Hits hits = new Hits();
    private final LongList sources = new LongList();
    private final KeyOrder order = new KeyOrder();

    HearingSystem(SystemSetup setup, SpaceSpec space) {
        noises = setup.space(Perception.NOISES, QuerySpec.all());
        placement = Placement.toRead(setup, space);
        visit = setup.visit();
        time = setup.time();
        hearing = new Hearing_.Cursor(setup.readOptional(Hearing_.TYPE));
        heard = new HeardNoises_.Cursor(setup.write(HeardNoises_.TYPE));
        noise = new Noise_.Reader(setup.reader(Noise_.TYPE));
    }

    @Override
    public void bind() {
        hearing.bind();
        heard.bind();
    }

    @Override
    public void unbind() {
        hearing.unbind();
        heard.unbind();
    }

    @Override
    public void run(int from, int to) {
        for (int row = from; row < to; row++) {
            long agent = visit.entity(row);
            heard.find(row);
            if (!hearing.find(row)) {
                resize(0);
            } else if (Agents.isDue(agent, hearing.interval(), time.tick())) {
                listen(agent);
                note(Math.max(0, Math.min(hearing.limit(), order.size())));
            }
        }
    }

    private void listen(long agent) {
        float threshold = hearing.threshold();
        if (Float.isNaN(threshold)) {
            throw Agents.refusal(agent, Hearing_.TYPE, "a threshold of NaN. Give a number");
        }
        placement.locate(agent, self);
        filter.layers(hearing.layers()).except(agent);
        noises.sphere(self.x(), self.y(), self.z(), Math.max(0, -threshold), filter, hits);
        sources.clear();
        order.clear();
        for (int i = 0; i < hits.size(); i++) {
            long entity = hits.entity(i);
            float loudness = noise.loudness(entity);
            double level = loudness - distanceTo(entity);
            if (loudness > 0 && level >= threshold) {
                sources.add(entity);
                // A float leaves the low bits of a double free for the index that breaks ties.
                order.add(KeyOrder.keyOf(-(float) level) + Handles.index(entity));
            }
        }
        order.sort();
    }

    /** Finds a source, and returns how far away it is. */
    private double distanceTo(long entity) {
        placement.locate(entity, source);
        source.bringNear(self.centre, placement.wrapping);
        return source.distanceFrom(self.centre);
    }

    private void note(int count) {
        resize(count);
        for (int rank = 0; rank < count; rank++) {
            long entity = sources.get(order.item(rank));
            double distance = distanceTo(entity);
            double scale = distance > 0 ? 1 / distance : 0;
            heard.setSource(rank, entity);
            heard.setLevel(rank, (float) (noise.loudness(entity) - distance));
            heard.setDirectionX(rank, (float) ((source.x() - self.x()) * scale));
            heard.setDirectionY(rank, (float) ((source.y() - self.y()) * scale));
            heard.setDirectionZ(rank, (float) ((source.z() - self.z()) * scale));
        }
    }

    private void resize(int count) {
        heard.resizeSource(count);
        heard.resizeLevel(count);
        heard.resizeDirectionX(count);
        heard.resizeDirectionY(count);
        heard.resizeDirectionZ(count);
    }
}
