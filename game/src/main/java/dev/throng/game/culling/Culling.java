package dev.throng.game.culling;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.Feature;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.SystemSpec;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fills a {@link DrawList} whenever {@link World#draw} runs a drawing group, for the systems that follow it there. The
 * camera and the list are the caller's and no part of the world's state, so give each world its own.
 */
@CheckReturnValue
public final class Culling implements Feature {
    private static final Set<FieldKind> LAYER_KINDS =
            Set.of(FieldKind.BYTE, FieldKind.SHORT, FieldKind.CHAR, FieldKind.INT, FieldKind.ENUM);

    private final SpaceSpec space;
    private final Viewpoint camera;
    private final DrawList list;
    private final @Nullable Field<?> layer;
    private final IntSupplier realm;
    private final String group;

    private Culling(
            SpaceSpec space,
            Viewpoint camera,
            DrawList list,
            @Nullable Field<?> layer,
            IntSupplier realm,
            String group) {
        this.space = space;
        this.camera = camera;
        this.list = list;
        this.layer = layer;
        this.realm = realm;
        this.group = group;
    }

    /** Describes culling in the group {@code render}. It adds that group and the space, unless they are there. */
    public static Culling of(SpaceSpec space, Viewpoint camera, DrawList into) {
        return new Culling(space, camera, into, null, () -> 0, "render");
    }

    /** Names the field that holds an entity's layer, in place of {@link DrawList#layeredBy}. Without it, that is 0. */
    public Culling layeredBy(Field<?> layer) {
        if (!LAYER_KINDS.contains(layer.kind())) {
            throw new IllegalArgumentException(
                    layer + " is " + layer.kind() + ", but a layer needs an enum, an int or something smaller.");
        }
        return new Culling(space, camera, list, layer, realm, group);
    }

    /** Asks in each frame which realm the camera is in. By default that is realm 0. */
    public Culling inRealm(IntSupplier realm) {
        return new Culling(space, camera, list, layer, realm, group);
    }

    /** Runs it in another drawing group. A group can cull each space once. */
    public Culling group(String group) {
        return new Culling(space, camera, list, layer, realm, group);
    }

    @Override
    public void addTo(WorldBuilder builder) {
        builder.space(space)
                .drawingGroup(group)
                .systems(SystemSpec.once("Culling." + group + "." + space.name(), this::system)
                        .phase(group));
    }

    private Loop system(SystemSetup setup) {
        Space items = setup.space(space.name(), QuerySpec.all());
        LongToIntFunction layers = layer == null ? entity -> 0 : layers(setup.reader(layer.owner()), layer);
        return (from, to) -> list.cull(items.inRealm(realm.getAsInt()), camera, null, layers);
    }

    private static LongToIntFunction layers(ComponentAccess values, Field<?> layer) {
        return entity -> values.has(entity) ? (int) values.getLong(entity, layer) : 0;
    }
}
