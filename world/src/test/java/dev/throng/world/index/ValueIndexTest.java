package dev.throng.world.index;

import static dev.throng.world.fixture.Results.list;
import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Cluster;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Once;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.TickFailedException;
import dev.throng.world.Time;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.Writes;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Everything.Mood;
import dev.throng.world.fixture.Everything_;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Label_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Team_;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValueIndexTest {
    private final LongList found = new LongList();

    /** Tick n gives every purse n coins, each time in another way. */
    static final class Ways {
        final List<Integer> counts = new ArrayList<>();

        @Each(parallel = true)
        static void cursor(Purse_.Ref purse, Time time) {
            purse.setGold(time.tick() == 1 ? 1 : purse.gold());
        }

        @Each
        @With(Purse.class)
        static void handle(long entity, Purse_.Writer purses, Commands commands, Time time) {
            if (time.tick() == 2) {
                purses.setGold(entity, 2);
            } else if (time.tick() == 3) {
                Purse_.set(commands, entity, 3);
            }
        }

        @Each
        @Writes(Purse.class)
        static void cluster(Cluster cluster, Time time) {
            int at = cluster.offset(Purse_.TYPE);
            if (time.tick() == 4) {
                Arrays.fill(cluster.write(Purse_.GOLD), at, at + cluster.count(), 4);
            } else if (time.tick() == 5) {
                cluster.setAll(cluster.matched(), Purse_.TYPE, Collections.nCopies(64, new Purse(5)));
            }
        }

        @Once
        static void world(World world) {
            if (world.time().tick() == 6) {
                world.query(QuerySpec.all()).forEach(entity -> world.set(entity, new Purse(6)));
            }
        }
    }

    @EachStorage
    void itIsRightUnderEveryWayOfWriting(Storage storage) {
        List<Integer> counts = new ArrayList<>();
        World world = World.builder()
                .storage(Purse_.TYPE, storage)
                .systems(ValueIndexTest_Ways_.of(new Ways()))
                .systems(Specs.once(
                                "count",
                                setup -> new Purse_.ByGold(setup.index(Purse_.GOLD)),
                                index -> counts.add(
                                        index.equalTo(counts.size() + 1L, found).size()))
                        .phase("late"))
                .build();
        world.spawnMany(Prefab.of(new Purse(0)), 700, new LongList());

        for (int tick = 1; tick <= 6; tick++) {
            world.tick(1);
            world.validate();
        }

        assertThat(counts).hasSize(6).containsOnly(700);
    }

    @Test
    void scansOverManyPagesAgreeWithASort() {
        World world = World.builder().build();
        SplittableRandom random = new SplittableRandom(5);
        Purse_.Access purses = Purse_.in(world);
        for (int round = 0; round < 12; round++) {
            IntStream.range(0, random.nextInt(1500)).forEach(i -> world.spawn(new Purse(random.nextInt(-300, 300))));
            long from = random.nextInt(-300, 200);
            long to = from + random.nextInt(400);
            list(Purse_.byGold(world).range(from, to, found)).forEach(entity -> {
                if (random.nextInt(4) == 0) {
                    purses.setGold(entity, random.nextBoolean() ? Long.MIN_VALUE : Long.MAX_VALUE);
                } else {
                    world.destroy(entity);
                }
            });

            List<Long> expected = new ArrayList<>(matches(world.query(QuerySpec.all())));
            expected.sort(Comparator.<Long>comparingLong(purses::gold).thenComparingInt(Handles::index));
            assertThat(list(Purse_.byGold(world).range(Long.MIN_VALUE, Long.MAX_VALUE, found)))
                    .isEqualTo(expected);
            assertThat(Purse_.byGold(world).range(from, to, found).size()).isZero();
            Collections.reverse(expected);
            assertThat(list(Purse_.byGold(world).descending(600, found)))
                    .isEqualTo(expected.stream().limit(600).toList());
        }
    }

    @Test
    void floatsEnumsAndTextHaveTheirOwnOrder() {
        World world = World.builder().build();
        Everything_.Access access = Everything_.in(world);
        float[] values = {Float.NEGATIVE_INFINITY, -0.1f, -0f, 0f, 0.1f, Float.POSITIVE_INFINITY, Float.NaN};
        List<Long> all = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            all.add(world.spawn(Prefab.of(new Team("zéa".substring(i % 4))).with(Everything_.TYPE)));
            access.setValue(all.get(i), values[i]);
        }
        access.setType(all.get(2), Mood.AFRAID);

        assertThat(list(Everything_.byValue(world).ascending(99, found))).isEqualTo(all);
        assertThat(list(Everything_.byValue(world).equalTo(0, found))).isEqualTo(all.subList(2, 4));
        assertThat(Everything_.byValue(world).first(0.1f)).isEqualTo(all.get(4));
        assertThat(Everything_.byValue(world).range(1, -1, found).size()).isZero();
        assertThat(list(Everything_.byType(world).range(Mood.ANGRY, Mood.AFRAID, found)))
                .containsExactly(all.get(2));
        assertThat(list(Team_.byName(world).range("", "b", found))).containsExactly(all.get(3), all.get(2), all.get(6));
        assertThat(Team_.byName(world).first("b")).isEqualTo(Entity.NONE);
    }

    @Test
    void aClashBetweenTicksNamesBothEntitiesAndCanBeMended() {
        World world = World.builder().build();
        world.spawn(new Label("a"));
        long second = world.spawn(new Label("b"));
        world.set(second, new Label("a"));

        assertThatIllegalStateException()
                .isThrownBy(() -> Label_.byText(world).first("a"))
                .withMessageContainingAll("Label.text is unique", "0v1 and 1v1", "the value a", "outside any system");

        world.set(second, new Label("b"));
        world.tick(1);

        assertThat(Label_.byText(world).first("b")).isEqualTo(second);
    }

    private static SystemSpec renaming(String name, UnaryOperator<String> rename) {
        return SystemSpec.each(name, setup -> {
            Binding labels = setup.write(Label_.TYPE);
            return (from, to) -> IntStream.range(from, to)
                    .map(labels::row)
                    .forEach(row -> labels.column(Label_.TEXT)[row] = rename.apply(labels.column(Label_.TEXT)[row]));
        });
    }

    private static World labelled(boolean checked, SystemSpec... systems) {
        return World.builder()
                .checked(checked)
                .systems(systems)
                .onCreate(world -> List.of("a", "b").forEach(text -> world.spawn(new Label(text))))
                .build();
    }

    @Test
    void twoUniqueKeysCanSwap() {
        World world = labelled(true, renaming("swap", text -> text.equals("a") ? "b" : "a"));
        long first = Label_.byText(world).first("a");

        world.tick(1);

        assertThat(Label_.byText(world).first("b")).isEqualTo(first);
    }

    @Test
    void aClashInATickNamesTheWritersOrInCheckedModeTheOne() {
        SystemSpec[] systems = {renaming("guilty", text -> "x"), renaming("innocent", text -> text)};

        assertThatThrownBy(() -> labelled(false, systems).tick(1))
                .isInstanceOf(TickFailedException.class)
                .hasMessageContainingAll("both have the value x", "by guilty or innocent", "checked(true)");
        assertThatThrownBy(() -> labelled(true, systems).tick(1)).hasMessageEndingWith("It was written by guilty.");

        assertThatThrownBy(
                        () -> labelled(false, renaming("erase", text -> null)).tick(1))
                .hasMessageContainingAll("is null", "by erase");
    }

    @Test
    void aLookUpOfTheWrongKindIsRefused() {
        World world = World.builder().build();

        assertThatThrownBy(() -> world.index(Health_.POINTS)).hasMessageContaining("@Indexed");
        assertThatThrownBy(() -> world.index(Purse_.GOLD).first("1")).hasMessageContaining("Purse.gold is LONG");
        assertThatThrownBy(() -> world.index(Purse_.GOLD).ascending(-1, found)).hasMessageContaining("limit -1");
        assertThatThrownBy(() -> world.index(Team_.NAME).first((String) null))
                .hasMessageContainingAll("Team.name", "null");
    }
}
