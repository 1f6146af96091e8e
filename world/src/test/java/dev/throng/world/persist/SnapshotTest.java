package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Sprite;
import dev.throng.world.fixture.Sprite_;
import dev.throng.world.fixture.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @EachStorage
    void listenersHearTheDifference(Storage storage) {
        List<String> heard = new ArrayList<>();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .onAdd(
                        Health_.TYPE,
                        (self, entity) -> heard.add("+" + Health_.in(self).points(entity)))
                .onRemove(
                        Health_.TYPE,
                        (self, entity) -> heard.add("-" + Health_.in(self).points(entity)))
                .build();
        long stays = world.spawn(new Health(1));
        long goes = world.spawn(new Health(2));
        Snapshot snapshot = world.snapshot();
        world.set(stays, new Health(10));
        world.destroy(goes);
        world.spawn(new Health(3));
        heard.clear();

        world.restore(snapshot);

        assertThat(heard).containsExactly("-3", "+2");
        assertThat(Health_.in(world).points(stays)).isOne();
    }

    @EachStorage
    void aTransientKeepsItsPresentValueOrComesBackZeroed(Storage storage) {
        List<StringBuilder> freed = new ArrayList<>();
        World world = World.builder()
                .storage(Sprite_.TYPE, storage)
                .onRemove(
                        Sprite_.TYPE,
                        (self, entity) -> freed.add(Sprite_.in(self).texture(entity)))
                .build();
        long goes = world.spawn(new Sprite(new StringBuilder("goes")));
        long stays = world.spawn(new Sprite(new StringBuilder("old")));
        Snapshot snapshot = world.snapshot();
        world.destroy(goes);
        world.set(stays, new Sprite(new StringBuilder("new")));
        world.spawn(new Sprite(new StringBuilder("extra")));

        world.restore(snapshot);

        assertThat(freed).map(String::valueOf).containsExactly("goes", "extra");
        assertThat(Sprite_.in(world).texture(stays)).hasToString("new");
        assertThat(Sprite_.in(world).texture(goes)).isNull();
    }

    @Test
    void unreadEventsRemovalsAndChangesGoBackToo() {
        List<Object> seen = new ArrayList<>();
        WorldBuilder builder = World.builder()
                .systems(
                        Specs.hearing("hear", Hit_.TYPE, seen::add).every(3),
                        Specs.hearingRemovals("mourn", Health_.TYPE, (entity, health) -> seen.add(health))
                                .every(3),
                        Specs.visiting("watch", seen::add).changed(Health_.TYPE).every(3));
        World world = builder.build();
        long quiet = world.spawn(new Health(1));
        long changed = world.spawn(new Health(2));
        IntStream.range(0, 4).forEach(unused -> world.tick(1));
        world.send(new Hit(quiet, 1));
        world.destroy(world.spawn(new Health(3)));
        world.set(changed, new Health(4));
        Snapshot snapshot = world.snapshot();
        world.send(new Hit(quiet, 99));

        for (World target : List.of(world, world, builder.build())) {
            seen.clear();
            target.restore(snapshot);
            IntStream.range(0, 6).forEach(unused -> target.tick(1));
            assertThat(seen).containsExactly(new Hit(quiet, 1), new Health(3), changed);
        }
        assertThat(snapshot.tick()).isEqualTo(4);
        assertThat(snapshot.entityCount()).isEqualTo(2);
    }

    @Test
    void aBufferCanServeUnlikeWorldsInTurn() {
        World first = World.builder()
                .onCreate(world -> world.spawn(new Link(1, List.of(2L)), new Burning(1)))
                .build();
        World second = World.builder()
                .onCreate(world -> List.of(world.spawn(new Team("t")), world.spawn(new Frozen())))
                .build();
        Snapshot buffer = Snapshot.create();
        World target = World.builder().build();

        for (World source : List.of(first, second, first)) {
            target.restore(source.snapshot(buffer));
            assertThat(target.hash()).isEqualTo(source.hash());
            target.validate();
        }
    }

    @Test
    void aSnapshotThatDoesNotFitIsRefusedAndNothingIsLost() {
        World world =
                World.builder().onCreate(self -> self.spawn(new Health(1))).build();
        World dense = World.builder()
                .storage(Health_.TYPE, Storage.DENSE)
                .onCreate(self -> self.spawn(new Health(2)))
                .build();
        long hash = world.hash();

        assertThatThrownBy(() -> world.restore(Snapshot.create())).hasMessageContaining("This snapshot is empty");
        assertThatThrownBy(() -> dense.copyInto(world)).hasMessageContaining("Choose the same storage");
        assertThatThrownBy(() -> world.copyInto(dense)).hasMessageContaining("Choose the same storage");
        world.tick(1);

        assertThat(world.hash()).isEqualTo(hash);
    }
}
