package dev.throng.game.collision;

import dev.throng.world.EntityListener;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.SystemSpec;
import java.lang.ref.WeakReference;

/** Keeps the layers' names in the world, and refuses a save whose bits the program would read as other layers. */
final class LayerCheck {
    private LayerCheck() {}

    static void addTo(WorldBuilder builder, CollisionLayers layers, String phase) {
        builder.onCreate(world -> world.setSingleton(new LayerNames(layers.succeed(""))))
                .onAdd(Collider_.TYPE, new AtFirstCollider(layers))
                .systems(SystemSpec.once("Collisions.checkLayers", setup -> new EachTick(setup, layers))
                        .phase(phase));
    }

    /** Opening a save tells listeners of its colliders, so the refusal comes before anything is written. */
    private static final class AtFirstCollider implements EntityListener {
        private final CollisionLayers layers;
        private WeakReference<World> checked = new WeakReference<>(null);

        AtFirstCollider(CollisionLayers layers) {
            this.layers = layers;
        }

        @Override
        public void on(World world, long entity) {
            if (!checked.refersTo(world)) {
                String unused = layers.succeed(world.singleton(LayerNames_.TYPE).lines());
                checked = new WeakReference<>(world);
            }
        }
    }

    /** Notes layers that were added or renamed, and checks a state that was restored. */
    private static final class EachTick implements Loop {
        private final CollisionLayers layers;
        private final LayerNames_.Cursor names;
        private String accepted;

        EachTick(SystemSetup setup, CollisionLayers layers) {
            this.layers = layers;
            names = new LayerNames_.Cursor(setup.write(LayerNames_.TYPE));
            accepted = layers.succeed("");
        }

        @Override
        public void bind() {
            names.bind();
        }

        @Override
        public void run(int from, int to) {
            if (!names.lines().equals(accepted)) {
                accepted = layers.succeed(names.lines());
                names.setLines(accepted);
            }
        }
    }
}
