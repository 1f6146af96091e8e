package dev.throng.explorer.map;

import dev.throng.explorer.subject.FieldReader;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.watch.Watch;
import java.util.List;

/** One realm of one space through a viewport, for as long as a question lasts. */
final class Projection {
    final World world;
    final Viewport view;
    final int realm;
    final SpaceSpec spec;
    final SpaceSpec.Items items;
    final Space space;

    private final FieldReader u;
    private final FieldReader v;

    Projection(World world, MapRequest request) {
        this.world = world;
        view = request.view();
        realm = request.realm();
        spec = NameLookup.space(world, request.space());
        items = spec.items();
        space = world.space(spec.name()).inRealm(realm);
        if (!is3d() && view.axis() != 2) {
            throw new IllegalArgumentException("The space " + spec.name() + " is 2D, so it is seen along z.");
        }
        u = new FieldReader(world, items.centre().get(view.axisU()));
        v = new FieldReader(world, items.centre().get(view.axisV()));
    }

    boolean is3d() {
        return items.centre().size() == 3;
    }

    /** Returns the spaces that take their centres from the same fields as one, itself included. */
    static List<SpaceSpec> alike(World world, SpaceSpec spec) {
        return Watch.of(world).spaces().stream()
                .filter(other -> other.items().centre().equals(spec.items().centre()))
                .toList();
    }

    /** Says whether an entity has a place here, member or not. */
    boolean places(long entity) {
        return u.has(entity) && v.has(entity) && world.realms().of(entity) == realm;
    }

    double u(long entity) {
        return u.number(entity);
    }

    double v(long entity) {
        return v.number(entity);
    }
}
