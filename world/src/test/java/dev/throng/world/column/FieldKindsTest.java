package dev.throng.world.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.FieldKind;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Everything;
import dev.throng.world.fixture.Everything.Box;
import dev.throng.world.fixture.Everything.Corner;
import dev.throng.world.fixture.Everything.Mood;
import dev.throng.world.fixture.Everything_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Sprite;
import dev.throng.world.fixture.Sprite_;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FieldKindsTest {
    private static Everything sample(int n) {
        return new Everything(
                n % 2 == 0,
                (byte) -n,
                (short) (Short.MIN_VALUE + n),
                (char) (0xFFFF - n),
                Integer.MIN_VALUE + n,
                Long.MAX_VALUE - n,
                n == 0 ? Float.NaN : n,
                n == 0 ? -0.0 : n / 3.0,
                List.of(Mood.values()).get(n % 3),
                n % 2 == 0 ? EnumSet.of(Mood.CALM, Mood.AFRAID) : EnumSet.noneOf(Mood.class),
                "<é\0😀> " + n,
                n,
                IntStream.range(0, n % 7).toArray(),
                Collections.nCopies(n % 3, n / 4f),
                new Box(new Corner(n, 1), new Corner(2, -n)));
    }

    /** Records compare arrays by identity. */
    private static String text(Everything value) {
        return value.toString().replaceAll("\\[I@\\w+", Arrays.toString(value.path()));
    }

    @EachStorage
    void everyKindSurvivesMovesGrowthSortingAndRestores(Storage storage) {
        World world = World.builder().storage(Everything_.TYPE, storage).build();
        List<Long> all =
                IntStream.range(0, 150).mapToObj(n -> world.spawn(sample(n))).toList();
        Snapshot snapshot = world.snapshot();
        world.clear();
        world.restore(snapshot);
        for (int n = 0; n < all.size(); n++) {
            if (n % 5 == 1) {
                world.destroy(all.get(n));
            } else if (n % 3 == 0) {
                world.add(all.get(n), new Health(n));
            }
        }
        world.query(QuerySpec.all().orderByDescending(Everything_.ENTITY)).sortRows();
        world.trim();

        for (int n = 0; n < all.size(); n++) {
            if (n % 5 != 1) {
                assertThat(text(world.get(all.get(n), Everything_.TYPE))).isEqualTo(text(sample(n)));
            }
        }
        world.validate();
    }

    @Test
    void everyWayOfWritingAWholeValueAgrees() {
        Everything v = sample(4);
        List<Function<World, Long>> ways = List.of(
                world -> world.spawn(v),
                world -> world.spawn(Prefab.of(v)),
                world -> written(world, entity -> world.set(entity, v)),
                world -> written(world, entity -> world.apply(commands -> commands.add(entity, v))),
                world -> written(
                        world,
                        entity -> Everything_.in(world)
                                .add(
                                        entity,
                                        v.flag(),
                                        v.row(),
                                        v.place(),
                                        v.index(),
                                        v.entity(),
                                        v.commands(),
                                        v.value(),
                                        v.binding(),
                                        v.type(),
                                        v.moods(),
                                        v.access(),
                                        v.friend(),
                                        v.path(),
                                        v.weights(),
                                        4,
                                        1,
                                        2,
                                        -4)),
                world -> written(
                        world,
                        entity -> world.apply(commands -> Everything_.set(
                                commands,
                                entity,
                                v.flag(),
                                v.row(),
                                v.place(),
                                v.index(),
                                v.entity(),
                                v.commands(),
                                v.value(),
                                v.binding(),
                                v.type(),
                                v.moods(),
                                v.access(),
                                v.friend(),
                                v.path(),
                                v.weights(),
                                4,
                                1,
                                2,
                                -4))));

        for (Function<World, Long> way : ways) {
            World world = World.builder().build();
            assertThat(text(Everything_.in(world).get(way.apply(world)))).isEqualTo(text(v));
        }
    }

    private static long written(World world, LongConsumer write) {
        long entity = world.spawn();
        write.accept(entity);
        return entity;
    }

    @Test
    void aZeroedValueHoldsNoNull() {
        World world = World.builder().build();
        Everything zero = world.get(world.spawn(Prefab.of().with(Everything_.TYPE)), Everything_.TYPE);

        assertThat(zero.type()).isEqualTo(Mood.CALM);
        assertThat(zero.access()).isEmpty();
        assertThat(zero.moods()).isEmpty();
        assertThat(zero.path()).isEmpty();
        assertThat(zero.bounds()).isEqualTo(new Box(new Corner(0, 0), new Corner(0, 0)));
    }

    @Test
    void nestedRecordsAreColumnsNamedByTheirPath() {
        assertThat(Everything_.TYPE.field("bounds.max.y")).isSameAs(Everything_.BOUNDS_MAX_Y);
        assertThat(Everything_.BOUNDS_MAX_Y.kind()).isEqualTo(FieldKind.FLOAT);
        assertThat(Everything_.FRIEND.kind()).isEqualTo(FieldKind.ENTITY);
        assertThat(Link_.OTHERS.elementKind()).isEqualTo(FieldKind.ENTITY);
    }

    @Test
    void flagsAndListsChangeInPlaceAndNeverAliasTheCallersArray() {
        World world = World.builder().build();
        Everything given = sample(3);
        long entity = world.spawn(given);
        Everything_.Access access = Everything_.in(world);
        given.path()[0] = 99;
        access.path(entity)[1] = 99;

        access.setMoods(entity, Mood.ANGRY, true);
        access.setMoods(entity, Mood.CALM, false);
        access.addToPath(entity, 7);
        access.removeFromPath(entity, 1);
        access.resizePath(entity, 2);
        access.resizePath(entity, 4);
        access.setPath(entity, 3, 8);

        assertThat(access.moods(entity)).containsExactly(Mood.ANGRY);
        assertThat(access.hasMoods(entity, Mood.ANGRY)).isTrue();
        assertThat(access.path(entity)).containsExactly(0, 2, 0, 8);
        assertThatThrownBy(() -> access.path(entity, 4)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> access.removeFromPath(entity, -1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> access.resizePath(entity, -1)).hasMessageContaining("-1 elements");
        assertThatThrownBy(() -> access.setWeights(entity, Arrays.asList(1f, null)))
                .hasMessage("An element of Everything.weights cannot be null.");
        assertThat(access.pathSize(entity)).isEqualTo(4);
        assertThat(access.weights(entity)).isEmpty();
    }

    @EachStorage
    void aTransientHoldsAnyObjectAndLeavesTheHashAlone(Storage storage) {
        World world = World.builder().storage(Sprite_.TYPE, storage).build();
        long entity = world.spawn(new Health(1));
        long hash = world.hash();
        StringBuilder texture = new StringBuilder();

        world.add(entity, new Sprite(texture));

        assertThat(Sprite_.in(world).texture(entity)).isSameAs(texture);
        assertThat(world.hash()).isEqualTo(hash);
    }
}
