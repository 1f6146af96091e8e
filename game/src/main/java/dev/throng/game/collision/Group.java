package dev.throng.game.collision;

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

    Group(SystemSetup setup, SpaceSpec spec, boolean movable) {
        QuerySpec members = spec.items().members();
        boolean allCollide = members.with(Collider_.TYPE).equals(members);
        space = setup.space(
                spec.name(), allCollide ? QuerySpec.all() : QuerySpec.all().with(Collider_.TYPE));
        placement = movable ? Placement.toMove(setup, spec) : Placement.toRead(setup, spec);
        ComponentType<?> staticType = spec.items().staticType();
        statics = staticType == null ? null : setup.query(QuerySpec.all().with(staticType));
    }

    boolean isStatic(long entity) {
        return statics != null && statics.contains(entity);
    }
}
