package dev.throng.patterns.renderbins;

import dev.throng.collections.FloatList;
import dev.throng.collections.LongList;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Hierarchy;
import dev.throng.world.Once;
import dev.throng.world.ParentsFirst;
import dev.throng.world.Saving;
import dev.throng.world.World;
import java.util.List;

/** Where a node is, from its parent. */
@Component
record Offset(float x) {}

/** Where it is in the scene. Drawing may write it, because it is transient. */
@Component(saving = Saving.TRANSIENT)
record Placed(float x) {}

@Component
record Mesh(int material) {}

/** A-to-B transform from a scene graph: a tree is flattened into one list a material, each ready for one draw call. */
public final class RenderBins {
    private final List<FloatList> bins = List.of(new FloatList(), new FloatList(), new FloatList());

    @Once(phase = "render")
    void emptyBins() {
        bins.forEach(FloatList::clear);
    }

    @Each(phase = "render")
    @ParentsFirst
    void place(long node, Offset_.View offset, Placed_.Ref placed, Placed_.Reader others, Hierarchy tree) {
        long parent = tree.parent(node);
        placed.setX(offset.x() + (parent == Entity.NONE ? 0 : others.x(parent)));
    }

    @Each(phase = "render")
    void fillBins(Placed_.View placed, Mesh_.View mesh) {
        bins.get(mesh.material()).add(placed.x());
    }

    /** A node of a scene, with the position of its parent among the nodes, or -1, and a material from 0 to 2. */
    public record Node(int parent, float offset, int material) {}

    /** Returns, for each material, the places at which to draw it. */
    public static List<FloatList> run(List<Node> scene) {
        RenderBins renderer = new RenderBins();
        try (World world = World.builder()
                .drawingGroup("render")
                .systems(RenderBins_.of(renderer))
                .build()) {
            LongList nodes = new LongList();
            for (Node node : scene) {
                nodes.add(world.spawn(new Offset(node.offset()), new Placed(0), new Mesh(node.material())));
            }
            for (int i = 0; i < scene.size(); i++) {
                int parent = scene.get(i).parent();
                world.setParent(nodes.get(i), parent < 0 ? Entity.NONE : nodes.get(parent));
            }
            world.draw("render", 1);
        }
        return renderer.bins;
    }

    public static void main(String[] arguments) {
        System.out.println(run(List.of(new Node(2, 1, 0), new Node(2, -1, 0), new Node(-1, 10, 1), new Node(0, 4, 2))));
    }
}
