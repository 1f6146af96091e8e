package dev.throng.world.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.fixture.Account;
import dev.throng.world.fixture.Account_;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Label_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Sprite;
import dev.throng.world.fixture.Sprite_;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EntityTransferTest {
    private final List<Hit> heard = new ArrayList<>();
    private final World home = World.builder().build();
    private final World abroad = World.builder()
            .space(SpaceSpec.at(Position_.X, Position_.Y))
            .systems(Specs.hearing("hear", Hit_.TYPE, heard::add))
            .types(Label_.TYPE)
            .build();

    private LongList cross(long... family) {
        return EntityTransfer.of(abroad).unpack(EntityTransfer.of(home).pack(LongList.of(family)));
    }

    @Test
    void aFamilyKeepsItsOwnReferencesAndLosesTheRest() {
        abroad.spawnMany(Prefab.of(new Health(0)), 5, new LongList());
        long stranger = home.spawn(new Health(1));
        long cart =
                home.spawn(new Position(1, 2), new Account(7, "Ada"), new Burning(3), new Sprite(new StringBuilder()));
        long wheel = home.spawn(new Link(cart, List.of(stranger, cart)));
        home.setParent(wheel, cart);
        home.setEnabled(cart, Burning_.TYPE, false);

        LongList arrived = cross(cart, wheel);

        long newCart = arrived.get(0);
        assertThat(abroad.get(newCart, Account_.TYPE)).isEqualTo(new Account(7, "Ada"));
        assertThat(abroad.get(newCart, Burning_.TYPE)).isEqualTo(new Burning(3));
        assertThat(abroad.isEnabled(newCart, Burning_.TYPE)).isFalse();
        assertThat(abroad.get(newCart, Sprite_.TYPE).texture()).isNull();
        assertThat(abroad.get(arrived.get(1), Link_.TYPE)).isEqualTo(new Link(newCart, List.of(Entity.NONE, newCart)));
        assertThat(abroad.hierarchy().parent(arrived.get(1))).isEqualTo(newCart);
        abroad.tick(1);
        abroad.validate();
    }

    @Test
    void aTimerKeepsTheTimeItHadLeft() {
        long owner = home.spawn(new Health(1));
        home.apply(commands -> {
            long timer = commands.afterTicks(5);
            commands.sendOn(timer, new Hit(owner, 9));
            commands.setParent(timer, owner);
        });
        IntStream.range(0, 3).forEach(tick -> home.tick(1));
        IntStream.range(0, 40).forEach(tick -> abroad.tick(1));
        abroad.spawn(new Health(0));

        long arrived = cross(owner, home.hierarchy().firstChild(owner)).get(0);

        abroad.tick(1);
        assertThat(heard).isEmpty();
        abroad.tick(1);
        assertThat(heard).containsExactly(new Hit(arrived, 9));
    }

    @Test
    void whatTheWorldRefusesChangesNothing() {
        abroad.spawn(new Label("taken"));
        long hash = abroad.hash();
        assertThatThrownBy(() -> cross(home.spawn(new Health(1), new Label("taken"))))
                .hasMessageContaining("unique");
        assertThatThrownBy(() -> cross(home.spawn(new Position(Float.NaN, 0)))).hasMessageContaining("NaN");
        assertThat(abroad.hash()).isEqualTo(hash);
    }

    @Test
    void valuesAreConvertedAsFromASave() {
        ComponentType<Map<String, Object>> wider = ComponentType.builder("Health")
                .fields(Field.ofLong("points"), Field.ofInt("armour"))
                .build();
        abroad.count(wider);
        assertThat(abroad.get(cross(home.spawn(new Health(4))).get(0), wider))
                .isEqualTo(Map.of("points", 4L, "armour", 0));
    }

    @Test
    void systemsSeeAGhostButNeitherVisitNorChangeIt() {
        ComponentType<?> mark = ComponentType.builder("Ghost").build();
        LongList both = new LongList();
        List<Long> visited = new ArrayList<>();
        List<Boolean> doomed = new ArrayList<>();
        List<Health> mourned = new ArrayList<>();
        World world = EntityTransfer.markOwnedElsewhere(World.builder(), mark)
                .systems(
                        Specs.visiting("visit", visited::add),
                        Specs.hearingRemovals("mourn", Health_.TYPE, (entity, health) -> mourned.add(health)),
                        Specs.once(
                                "heal",
                                setup -> new Health_.Writer(setup.writer(Health_.TYPE)),
                                health -> Arrays.stream(both.toArray())
                                        .forEach(e -> health.setPoints(e, health.points(e) + 1))),
                        Specs.commanding(
                                "burn",
                                commands -> Arrays.stream(both.toArray()).forEach(e -> {
                                    doomed.add(commands.isDoomed(e));
                                    commands.add(e, new Burning(1));
                                })))
                .build();
        long real = world.spawn(new Health(1));
        long ghost = world.spawn(Prefab.of(new Health(1)).with(mark));
        both.copyFrom(LongList.of(real, ghost));

        world.tick(1);

        assertThat(visited).containsExactly(real);
        assertThat(doomed).containsExactly(false, true);
        assertThat(List.of(world.get(real, Health_.TYPE), world.get(ghost, Health_.TYPE)))
                .containsExactly(new Health(2), new Health(1));
        assertThat(world.count(Burning_.TYPE)).isOne();
        assertThatThrownBy(() -> world.perform((edit, view) -> edit.destroy(ghost)))
                .hasMessageContaining("ghost");
        both.clear();
        world.clear();
        world.tick(1);
        assertThat(mourned).containsExactly(new Health(2));
    }
}
