package dev.throng.game.collision;

import dev.throng.game.agent.Agents;
import dev.throng.game.body.Placement;
import dev.throng.world.ComponentType;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.runtime.SystemSetup;
import org.jspecify.annotations.Nullable;

/** One space of bodies, as the system sees it. */
final class Group {
    final Space space;
    final Placement placement;
    private final @Nullable Query statics;
    private final Collider_.Reader colliders;

    Group(SystemSetup setup, SpaceSpec spec, boolean movable) {
        space = setup.space(spec.name(), QuerySpec.all());
        placement = movable ? Placement.toMove(setup, spec) : Placement.toRead(setup, spec);
        colliders = new Collider_.Reader(setup.reader(Collider_.TYPE));
        ComponentType<?> staticType = spec.items().staticType();
        statics = staticType == null ? null : setup.query(QuerySpec.all().with(staticType));
    }

    /** Returns the inverse of a body's mass, which is 0 if it cannot be pushed. */
    double give(long entity) {
        float mass = colliders.mass(entity);
        if (!(mass > 0)) {
            throw Agents.refusal(entity, Collider_.TYPE, "a mass of " + mass + ". Give one above 0");
        }
        return isStatic(entity) ? 0 : 1.0 / mass;
    }

    boolean isTrigger(long entity) {
        return colliders.trigger(entity);
    }

    boolean isStatic(long entity) {
        return statics != null && statics.contains(entity);
    }
}
