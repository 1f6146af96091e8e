package dev.throng.game.area;

import dev.throng.game.agent.Agents;
import dev.throng.game.body.Body;
import dev.throng.game.body.Occluders;
import dev.throng.game.body.Placement;
import dev.throng.game.body.Sightlines;
import dev.throng.spatial.Filter;
import dev.throng.world.Commands;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Time;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.Visit;

/** The system that turns area effects into events. */
final class AreaEffectSystem implements Loop {
    private final Space space;
    private final Placement placement;
    private final Sightlines sightlines;
    private final Visit visit;
    private final Time time;
    private final Commands commands;
    private final AreaEffect_.Cursor effect;
    private final Blast blast = new Blast();
    private final Filter filter = new Filter();
    private final Body self = new Body();
    private final Body other = new Body();

    AreaEffectSystem(SystemSetup setup, SpaceSpec spec, Occluders occluders) {
        space = setup.space(spec.name(), QuerySpec.all());
        placement = Placement.toRead(setup, spec);
        sightlines = new Sightlines(setup, occluders);
        visit = setup.visit();
        time = setup.time();
        commands = setup.commands();
        effect = new AreaEffect_.Cursor(setup.read(AreaEffect_.TYPE));
    }

    @Override
    public void bind() {
        effect.bind();
    }

    @Override
    public void unbind() {
        effect.unbind();
    }

    @Override
    public void run(int from, int to) {
        for (int row = from; row < to; row++) {
            long source = visit.entity(row);
            effect.find(row);
            if (Agents.isDue(source, effect.interval(), time.tick())) {
                pulse(source);
            }
            if (effect.interval() == AreaEffect.ONCE) {
                AreaEffect_.remove(commands, source);
            }
        }
    }

    private void pulse(long source) {
        float radius = effect.radius();
        if (!(radius >= 0)) {
            throw Agents.refusal(source, AreaEffect_.TYPE, "a radius of " + radius + ". Give 0 or more");
        }
        placement.locate(source, self);
        filter.layers(effect.layers()).except(source);
        blast.sphere(space, self.x(), self.y(), self.z(), radius, effect.falloff(), filter);
        sightlines.from(source, self.x(), self.y(), self.z());
        for (int i = 0; i < blast.size(); i++) {
            long target = blast.entity(i);
            placement.locate(target, other);
            if (sightlines.reach(target, other)) {
                Affected_.send(
                        commands,
                        source,
                        target,
                        effect.kind(),
                        effect.strength() * blast.strength(i),
                        blast.directionX(i),
                        blast.directionY(i),
                        blast.directionZ(i));
            }
        }
    }
}
