package dev.throng.world.query;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.AnyOf;
import dev.throng.world.Cluster;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Once;
import dev.throng.world.OrderBy;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Reads;
import dev.throng.world.Storage;
import dev.throng.world.With;
import dev.throng.world.Without;
import dev.throng.world.World;
import dev.throng.world.engine.Internals;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Team_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryTest {
    private static final QuerySpec HEALTHY = QuerySpec.all().with(Health_.TYPE);

    @Test
    void aQueryIsCachedAndAlwaysCurrent() {
        World world = World.builder().build();
        Query query = world.query(HEALTHY.with(Frozen_.TYPE));

        assertThat(world.query(QuerySpec.all().with(Frozen_.TYPE, Health_.TYPE)))
                .isSameAs(query);
        assertThat(query.first()).isEqualTo(Entity.NONE);
        assertThatIllegalStateException().isThrownBy(query::single).withMessageContaining("0 entities match");
        world.spawn(new Health(0));
        long only = world.spawn(new Health(1), new Frozen(), new Velocity(0, 0));
        assertThat(query.single()).isEqualTo(only);
        world.spawn(new Health(1), new Frozen());
        assertThatIllegalStateException().isThrownBy(query::single).withMessageContaining("2 entities match");
    }

    @Test
    void aSpecThatMakesNoSenseIsRefused() {
        assertThatThrownBy(() -> HEALTHY.without(Health_.TYPE)).hasMessageContaining("can match nothing");
        assertThatThrownBy(() -> HEALTHY.anyOf()).hasMessageContaining("at least one");
        assertThatThrownBy(() -> HEALTHY.with(Score_.TYPE)).hasMessageContaining("Score is a singleton");
        assertThatThrownBy(() -> HEALTHY.orderBy(Team_.NAME)).hasMessageContaining("use a value index");
        assertThatThrownBy(() -> World.builder().build().query(HEALTHY).sortRows())
                .hasMessageContaining("orderBy");
    }

    @Test
    void theOrderOfMatchesDoesNotDependOnWhichTableCameFirst() {
        World one = World.builder().build();
        World other = World.builder().build();
        one.reserve(Prefab.of(new Health(0), new Velocity(0, 0)), 1);
        for (World world : List.of(one, other)) {
            world.spawn(new Health(0));
            world.spawn(new Health(0), new Velocity(0, 0));
        }

        assertThat(matches(one.query(HEALTHY))).isEqualTo(matches(other.query(HEALTHY)));
    }

    static final class Fire {
        int visits;
        int clusters;

        @Each
        void burn(Health_.Ref health, Burning_.View burning) {
            visits++;
        }

        @Each
        @Reads({Health.class, Burning.class})
        void smoke(Cluster cluster) {
            clusters++;
        }
    }

    @EachStorage
    void fiftyAmongAMillionCostFiftyVisits(Storage storage) {
        Fire fire = new Fire();
        World world = World.builder()
                .storage(Burning_.TYPE, storage)
                .systems(QueryTest_Fire_.of(fire))
                .build();
        LongList all = new LongList();
        world.spawnMany(Prefab.of(new Health(1)), 1_000_000, all);
        for (int i = 0; i < 50; i++) {
            world.add(all.get(i * 19_997), new Burning(1));
        }

        world.tick(1);

        assertThat(fire.visits).isEqualTo(50);
        assertThat(fire.clusters).isEqualTo(storage == Storage.TABLE ? 1 : 50);
    }

    @ParameterizedTest
    @EnumSource(
            value = Storage.class,
            names = {"DENSE", "SPARSE"})
    void theSmallestSetLeadsTheSearch(Storage storage) {
        EntityDirectory directory = Internals.directory(World.builder()
                .storage(Burning_.TYPE, storage)
                .onCreate(world -> {
                    LongList all = new LongList();
                    world.spawnMany(Prefab.of(new Health(1), new Frozen()), 100_000, all);
                    world.remove(all.get(1), Frozen_.TYPE);
                    IntStream.range(0, 50).forEach(i -> world.add(all.get(i * 1997), new Burning(1)));
                })
                .build());
        Matcher matcher = new Matcher(directory, Terms.ALL.with(Health_.TYPE, Frozen_.TYPE, Burning_.TYPE));
        Table table = matcher.candidates().get(0);

        assertThat(matcher.enter(table)).isTrue();
        assertThat(matcher.leader(table, null).count()).isEqualTo(50);
    }

    static final class Duel {
        final List<Object> seen = new ArrayList<>();

        @Each
        @OrderBy(value = Health.class, field = "points", descending = true)
        @AnyOf({Link.class, Frozen.class})
        void strike(long entity, Link_.@Nullable View link, Health_.Writer health) {
            seen.add(entity);
            if (link != null) {
                health.setPoints(link.target(), health.points(link.target()) - 5);
            }
        }

        @Once
        void sweep(
                @With(Link.class) Query linked,
                @With(Health.class) @Without(Link.class) Query others,
                Commands commands) {
            seen.add(others.count());
            commands.destroyAll(linked);
            commands.addAll(others, Prefab.of(new Burning(2)));
        }
    }

    @EachStorage
    void aSystemReachesOthersByHandleAndChangesAllMatchesAtOnce(Storage storage) {
        Duel duel = new Duel();
        World world = World.builder()
                .storage(Health_.TYPE, storage)
                .storage(Link_.TYPE, storage)
                .systems(QueryTest_Duel_.of(duel))
                .build();
        long bystander = world.spawn(new Health(9), new Burning(7));
        long victim = world.spawn(new Health(1), new Frozen());
        long attacker = world.spawn(new Health(2), new Link(victim, List.of()));

        world.tick(1);

        assertThat(duel.seen).containsExactly(attacker, victim, 2);
        assertThat(Health_.in(world).points(victim)).isEqualTo(-4);
        assertThat(world.isAlive(attacker)).isFalse();
        assertThat(world.get(victim, Burning_.TYPE)).isEqualTo(new Burning(2));
        assertThat(world.get(bystander, Burning_.TYPE)).isEqualTo(new Burning(7));
    }

    @EachStorage
    void oneTableCanBeWalkedInSeveralOrdersAndSortedIntoOne(Storage storage) {
        World world = World.builder().storage(Velocity_.TYPE, storage).build();
        SplittableRandom random = new SplittableRandom(3);
        List<Long> all = IntStream.range(0, 700)
                .mapToObj(i -> world.spawn(new Velocity(random.nextInt(-50, 50), random.nextInt(9))))
                .toList();
        Velocity_.Access velocity = Velocity_.in(world);
        List<Long> byX = all.stream().sorted(Comparator.comparing(velocity::x)).toList();
        long hash = world.hash();

        world.query(QuerySpec.all().orderBy(Velocity_.X)).sortRows();

        assertThat(matches(world.query(QuerySpec.all()))).isEqualTo(byX);
        assertThat(matches(world.query(QuerySpec.all().orderByDescending(Velocity_.Y))))
                .isEqualTo(all.stream()
                        .sorted(Comparator.<Long, Float>comparing(velocity::y).reversed())
                        .toList());
        assertThat(world.hash()).isEqualTo(hash);
    }
}
