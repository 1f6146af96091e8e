package dev.throng.world.entity;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Hierarchy;
import dev.throng.world.ParentsFirst;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FamiliesTest {
    private final List<Long> lost = new ArrayList<>();
    private final World world = World.builder()
            .onRemove(Health_.TYPE, (self, entity) -> lost.add(entity))
            .build();
    private final Hierarchy hierarchy = world.hierarchy();

    private long childOf(long parent) {
        long child = world.spawn(new Health(0));
        world.setParent(child, parent);
        return child;
    }

    @Test
    void destroyTakesDescendantsFirstAndLeavesSiblings() {
        long root = childOf(Entity.NONE);
        long elder = childOf(root);
        long middle = childOf(root);
        long younger = childOf(root);
        long grandchild = childOf(middle);
        world.destroy(middle);
        assertThat(lost).containsExactly(grandchild, middle);
        assertThat(hierarchy.firstChild(root)).isEqualTo(elder);
        assertThat(hierarchy.nextSibling(elder)).isEqualTo(younger);
        world.validate();
    }

    @Test
    void aCycleIsRefused() {
        long root = childOf(Entity.NONE);
        long leaf = childOf(childOf(root));
        long hash = world.hash();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.setParent(root, leaf))
                .withMessageContaining("its own ancestor");
        assertThatIllegalArgumentException().isThrownBy(() -> world.setParent(leaf, leaf));
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aFamilyThatSplitsUpLeavesNoTrace() {
        long first = childOf(Entity.NONE);
        long second = childOf(Entity.NONE);
        long hash = world.hash();
        world.setParent(second, first);
        assertThat(world.hash()).isNotEqualTo(hash);
        assertThat(world.typesOf(second)).containsExactly(Health_.TYPE);
        world.setParent(second, Entity.NONE);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aChainCanBeFarDeeperThanTheStack() {
        int length = 100_000;
        long root = childOf(Entity.NONE);
        long leaf = root;
        for (int i = 1; i < length; i++) {
            leaf = childOf(leaf);
        }
        long top = childOf(Entity.NONE);
        world.setParent(root, top);
        assertThat(hierarchy.depth(leaf)).isEqualTo(length);
        assertThat(matches(world.query(QuerySpec.all().parentsFirst())))
                .startsWith(top, root)
                .endsWith(leaf);

        int realm = world.realms().create();
        world.realms().move(top, realm);
        assertThat(world.realms().of(leaf)).isEqualTo(realm);
        world.validate();

        world.destroy(top);
        assertThat(world.entityCount()).isZero();
        assertThat(lost).hasSize(length + 1).startsWith(leaf);
    }

    static final class Transforms {
        @Each(parallel = true)
        @ParentsFirst
        void inherit(long entity, Health_.Ref health, Health_.Writer all, Hierarchy hierarchy) {
            long parent = hierarchy.parent(entity);
            health.setPoints(parent == Entity.NONE ? 0 : all.points(parent) + 1);
        }
    }

    @EachStorage
    void aParentsFirstSystemSettlesATreeInOneTick(Storage storage) {
        World tree = World.builder()
                .storage(Health_.TYPE, storage)
                .systems(FamiliesTest_Transforms_.of(new Transforms()))
                .build();
        SplittableRandom random = new SplittableRandom(1);
        long[] nodes = LongStream.range(0, 500)
                .map(i -> i % 3 == 0 ? tree.spawn(new Health(-9)) : tree.spawn(new Health(-9), new Velocity(0, 0)))
                .toArray();
        int[] depths = new int[nodes.length];
        for (int child = nodes.length - 2; child >= 0; child--) {
            int parent = random.nextInt(child + 1, Math.min(nodes.length, child + 9));
            tree.setParent(nodes[child], nodes[parent]);
            depths[child] = depths[parent] + 1;
        }
        tree.tick(1);
        assertThat(LongStream.of(nodes).mapToInt(Health_.in(tree)::points).toArray())
                .isEqualTo(depths);
    }
}
