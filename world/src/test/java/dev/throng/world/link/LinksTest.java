package dev.throng.world.link;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.Backlinks;
import dev.throng.world.Changed;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Link;
import dev.throng.world.LinkedTo;
import dev.throng.world.OnDeath;
import dev.throng.world.Parent;
import dev.throng.world.Parent_;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Removed;
import dev.throng.world.Saving;
import dev.throng.world.Scratch;
import dev.throng.world.Singleton;
import dev.throng.world.Snapshot;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.Transaction;
import dev.throng.world.Via;
import dev.throng.world.World;
import dev.throng.world.fixture.Account;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class LinksTest {
    @Component
    record Hunts(@Link long prey) {}

    @Component
    record Follows(@Link(onDeath = OnDeath.REMOVE) long leader) {}

    @Component
    record Debt(
            @Link(onDeath = OnDeath.DESTROY) long from,
            @Link(onDeath = OnDeath.DESTROY) long to,
            int coins) {}

    @Component
    record Squad(@Link List<Long> members) {}

    @Component(saving = Saving.TRANSIENT)
    record Aims(@Link long at) {}

    @Singleton
    record Camera(@Link long focus) {}

    private static final ComponentType<Hunts> HUNTS = LinksTest_Hunts_.TYPE;
    private static final Field<long[]> PREY = LinksTest_Hunts_.PREY;

    private static long[] holders(World world, Field<?> link, long target) {
        return world.backlinks(link).holders(target, new LongList()).toArray();
    }

    @Test
    void anAccessorDealsWithADeadTargetAtOnce() {
        World world = World.builder().build();
        long dead = world.spawn();
        long friend = world.spawn();
        long holder = world.spawn(new Hunts(friend), new Follows(friend), new Squad(List.of(friend)));
        world.destroy(dead);

        LinksTest_Hunts_.in(world).setPrey(holder, dead);
        assertThat(LinksTest_Hunts_.in(world).prey(holder)).isEqualTo(Entity.NONE);
        LinksTest_Squad_.in(world).addToMembers(holder, dead);
        assertThat(LinksTest_Squad_.in(world).members(holder)).containsExactly(friend);
        LinksTest_Squad_.in(world).setMembers(holder, List.of(dead, holder, dead));
        assertThat(LinksTest_Squad_.in(world).members(holder)).containsExactly(holder);
        LinksTest_Follows_.in(world).set(holder, dead);
        assertThat(world.has(holder, LinksTest_Follows_.TYPE)).isFalse();
        LinksTest_Debt_.in(world).add(holder, friend, dead, 1);
        assertThat(world.isAlive(holder)).isFalse();

        world.spawn(new Debt(friend, dead, 1));
        world.spawnMany(Prefab.of(new Debt(dead, friend, 1)), 70, new LongList());
        world.perform((edit, same) -> {
            edit.spawn(new Debt(dead, friend, 1), new Health(1));
        });
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void aCycleFarLongerThanTheStackDiesWhole() {
        World world = World.builder().build();
        LongList ring = new LongList();
        world.spawnMany(Prefab.of(), 100_000, ring);
        for (int i = 0; i < ring.size(); i++) {
            world.add(ring.get(i), new Debt(ring.get((i + 1) % ring.size()), ring.get(i / 2), 0));
        }
        long bystander = world.spawn(new Hunts(ring.last()));
        world.destroy(ring.get(77));
        assertThat(matches(world.query(QuerySpec.all()))).containsExactly(bystander);
        assertThat(world.get(bystander, HUNTS).prey()).isEqualTo(Entity.NONE);
        world.validate();
    }

    @Test
    void manyHoldersComeByIndexInWhateverOrderTheyLinked() {
        World world = World.builder().build();
        long prey = world.spawn();
        List<Long> hunters =
                LongStream.range(0, 50_000).mapToObj(i -> world.spawn()).toList();
        List<Long> shuffled = new ArrayList<>(hunters);
        Collections.shuffle(shuffled, new Random(1));
        shuffled.forEach(hunter -> world.add(hunter, new Hunts(prey)));
        assertThat(holders(world, PREY, prey))
                .isEqualTo(hunters.stream().mapToLong(Long::longValue).toArray());
    }

    @Test
    void aListenerStillSeesWhoHuntedTheDyingAndOneThatThrowsLeavesThemWhole() {
        List<Integer> counts = new ArrayList<>();
        World world = World.builder()
                .onRemove(Health_.TYPE, (self, entity) -> {
                    counts.add(self.backlinks(PREY).count(entity));
                    assertThat(counts).hasSize(2);
                })
                .build();
        long prey = world.spawn(new Health(1));
        long hunter = world.spawn(new Hunts(prey));
        assertThatThrownBy(() -> world.destroy(prey)).isInstanceOf(AssertionError.class);
        assertThat(world.get(hunter, HUNTS).prey()).isEqualTo(prey);
        world.destroy(prey);
        assertThat(counts).containsExactly(1, 1);
        world.validate();
    }

    @Test
    void singletonsAndTransientsAreClearedToo() {
        World world = World.builder().build();
        long watcher = world.spawn(new Aims(Entity.NONE));
        Snapshot before = world.snapshot();
        long star = world.spawn();
        world.set(watcher, new Aims(star));
        world.restore(before);
        assertThat(world.get(watcher, LinksTest_Aims_.TYPE).at()).isEqualTo(Entity.NONE);

        world.setSingleton(new Camera(watcher));
        world.destroy(watcher);
        assertThat(LinksTest_Camera_.in(world).focus()).isEqualTo(Entity.NONE);
        long hash = world.hash();
        LinksTest_Camera_.in(world).setFocus(watcher);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aDroppedRealmLeavesNobodyBehindWhomADeathMovedToAnotherTable() {
        World world = World.builder().build();
        int realm = world.realms().create();
        long follower = world.spawnIn(realm, Prefab.of(new Position(0, 0), new Follows(Entity.NONE)));
        world.set(follower, new Follows(world.spawnIn(realm, Prefab.of(new Health(1)))));
        long outsider = world.spawn(new Follows(follower));
        world.realms().drop(realm);
        assertThat(world.typesOf(outsider)).isEmpty();
        assertThat(world.entityCount()).isOne();
        world.validate();
    }

    static final class Chase {
        @Each(parallel = true)
        void step(Position_.Ref me, @Via(Hunts.class) Position_.View prey) {
            me.set(prey.x() + 1, prey.y());
        }

        @Each(parallel = true)
        void count(
                long me,
                Velocity_.Ref score,
                @Via(Hunts.class) Backlinks hunters,
                @Via(Hunts.class) Health_.@Nullable View prey) {
            score.setX(10 * hunters.count(me) + (prey == null ? 0 : 1));
        }

        @Each
        void bite(@Via(Hunts.class) Health_.Ref prey) {
            prey.setPoints(prey.points() - 1);
        }
    }

    @EachStorage
    void aSystemFollowsLinksAsAScanWould(Storage storage) {
        World world = World.builder()
                .storage(HUNTS, storage)
                .storage(Position_.TYPE, storage)
                .storage(Health_.TYPE, storage)
                .systems(LinksTest_Chase_.of(new Chase()))
                .build();
        Random random = new Random(2);
        int count = 3000;
        long[] all = LongStream.range(0, count)
                .map(i -> world.spawn(new Position(i, 0), new Velocity(0, 0)))
                .toArray();
        int[] prey = random.ints(count, -count / 10, count).toArray();
        float[] xs = new float[count];
        int[] hunters = new int[count];
        for (int i = 0; i < count; i++) {
            world.add(all[i], new Hunts(prey[i] < 0 ? Entity.NONE : all[prey[i]]));
            if (i % 3 > 0) {
                world.add(all[i], new Health(0));
                world.setEnabled(all[i], Health_.TYPE, i % 3 == 1);
            }
            xs[i] = prey[i] < 0 ? i : prey[i] + 1;
            hunters[Math.max(0, prey[i])] += prey[i] < 0 ? 0 : 1;
        }
        world.tick(1);
        for (int i = 0; i < count; i++) {
            assertThat(Position_.in(world).x(all[i])).isEqualTo(xs[i]);
            assertThat((int) Velocity_.in(world).x(all[i])).isEqualTo(10 * hunters[i] + (prey[i] % 3 == 1 ? 1 : 0));
            if (i % 3 > 0) {
                assertThat(Health_.in(world).points(all[i])).isEqualTo(i % 3 == 1 ? -hunters[i] : 0);
            }
        }
        QuerySpec healthy = QuerySpec.all().with(Health_.TYPE);
        assertThat(matches(world.query(
                        QuerySpec.all().linkedTo(PREY, QuerySpec.all().linkedTo(PREY, healthy)))))
                .containsExactlyInAnyOrderElementsOf(LongStream.of(all)
                        .filter(each -> prey[(int) each] >= 0 && prey[prey[(int) each]] % 3 == 1)
                        .boxed()
                        .toList());
    }

    static final class Scouts {
        @Each(parallel = true)
        void look(
                Velocity_.Ref seen, @Via(Hunts.class) Position_.View prey, @Via(Follows.class) Position_.View leader) {
            seen.set(prey.x(), leader.x());
        }
    }

    @Test
    void linksHoldWhileASpaceSortsTheRows() {
        World world = World.builder()
                .space(SpaceSpec.at(Position_.X, Position_.Y))
                .systems(LinksTest_Scouts_.of(new Scouts()))
                .build();
        Random random = new Random(3);
        long[] all = LongStream.range(0, 40_000)
                .map(i -> world.spawn(new Position(random.nextInt(4000), random.nextInt(4000)), new Velocity(0, 0)))
                .toArray();
        long[] chiefs = {world.spawn(new Position(-1, 0)), world.spawn(new Position(-2, 0), new Health(1))};
        for (int i = 0; i < all.length; i++) {
            world.add(all[i], new Hunts(all[i / 2]));
            world.add(all[i], new Follows(chiefs[i / 7 % 2]));
        }
        Query hunters = world.query(QuerySpec.all().with(HUNTS));
        List<Long> before = matches(hunters);
        for (int tick = 0; tick < 3; tick++) {
            world.tick(1);
            world.space().size();
        }
        assertThat(matches(hunters).equals(before)).isFalse();
        assertThat(IntStream.range(0, all.length))
                .allMatch(i -> world.get(all[i], Velocity_.TYPE)
                        .equals(new Velocity(
                                world.get(all[i / 2], Position_.TYPE).x(), -1 - i / 7 % 2)));
        world.destroy(all[100]);
        assertThat(world.get(all[201], HUNTS).prey()).isEqualTo(Entity.NONE);
        assertThat(holders(world, PREY, all[50])).containsExactly(all[101]);
        world.validate();
    }

    @Component
    record Lease(
            @Link(onDeath = OnDeath.REMOVE) long agent,
            @Link(onDeath = OnDeath.DESTROY) long house) {}

    @Test
    void destroyingOutweighsRemovingAndAnEditsViewOfThatComesTrue() {
        World world = World.builder().build();
        long both = world.spawn();
        world.spawn(new Lease(both, both));
        world.destroy(both);
        assertThat(world.entityCount()).isZero();

        long agent = world.spawn();
        long house = world.spawn();
        long tenant = world.spawn(new Lease(agent, house), new Account(1, "Ada"));
        world.perform((edit, same) -> {
            edit.destroy(agent);
            edit.destroy(house);
            assertThat(edit.isAlive(tenant)).isFalse();
            edit.spawn(new Account(1, "Ada"));
        });
        assertThat(world.entityCount()).isOne();
    }

    static final class Watchers {
        final List<String> log = new ArrayList<>();

        @Each
        @Changed(Parent.class)
        void adopted(long child, Parent_.View parent) {
            log.add((int) child + " under " + (int) parent.entity());
        }

        @Each
        @Changed(Hunts.class)
        void retargeted(long hunter, @Via(Hunts.class) Health_.View prey) {
            log.add((int) hunter + " smells " + prey.points());
        }

        @Each
        @Removed(Follows.class)
        void lost(long follower, LinksTest_Follows_.View was) {
            log.add((int) follower + " lost " + was.leader());
        }

        @Each
        @LinkedTo(value = Debt.class, field = "from", with = Frozen.class)
        @LinkedTo(value = Debt.class, field = "to", without = Frozen.class)
        void bad(LinksTest_Debt_.View debt, @LinkedTo(value = Squad.class, anyOf = Frozen.class) Query slowed) {
            log.add(debt.coins() + " coins, " + slowed.count() + " slowed");
        }
    }

    @Test
    void filtersSeeNewParentsAndTargetsAndNoDeadOnes() {
        Watchers watchers = new Watchers();
        World world = World.builder().systems(LinksTest_Watchers_.of(watchers)).build();
        long first = world.spawn();
        long second = world.spawn();
        long child = world.spawn(new Hunts(second), new Follows(first));
        long sibling = world.spawn();
        world.setParent(child, first);
        world.tick(1);
        world.setParent(sibling, second);
        world.tick(1);
        world.setParent(child, second);
        world.add(second, new Health(7));
        world.destroy(first);
        world.tick(1);
        world.tick(1);
        assertThat(watchers.log).containsExactly("2 under 0", "3 under 1", "2 under 1", "2 smells 7", "2 lost 0");
        assertThat(holders(world, Parent_.ENTITY, second)).containsExactly(sibling, child);
        assertThatThrownBy(() -> world.spawn(new Parent(second, 0))).hasMessageContaining("Call setParent");
    }

    @Test
    void aQueryAsksAboutTheTargetsOfSeveralLinksAndOfLists() {
        Watchers watchers = new Watchers();
        World world = World.builder().systems(LinksTest_Watchers_.of(watchers)).build();
        long frozen = world.spawn(new Frozen());
        long warm = world.spawn();
        world.spawn(new Debt(frozen, warm, 1));
        world.spawn(new Debt(frozen, frozen, 2));
        world.spawn(new Debt(warm, warm, 3));
        world.spawn(new Squad(List.of(warm, frozen)));
        world.spawn(new Squad(List.of(warm)));
        world.tick(1);
        assertThat(watchers.log).containsExactly("1 coins, 1 slowed");
    }

    static final class Summoners {
        @Each(parallel = true)
        void summon(LinksTest_Hunts_.Ref hunts, Commands commands) {
            if (hunts.prey() != Entity.NONE) {
                commands.destroy(hunts.prey());
            }
            hunts.setPrey(commands.spawn(PREFAB));
        }

        @Each
        void look(long me, @Via(Hunts.class) Backlinks hunters, @Scratch LongList found, Commands commands) {
            if (!hunters.holders(me, found).isEmpty() || commands.isDoomed(me)) {
                found.clear();
            }
        }

        private static final Prefab PREFAB = Prefab.of(new Health(1));
    }

    @Test
    void aLinkCanBeGivenAnEntityThatIsYetToBeSpawnedAndTicksMakeNoGarbage() {
        World world = World.builder()
                .workers(1)
                .systems(LinksTest_Summoners_.of(new Summoners()))
                .build();
        LongList hunters = new LongList();
        world.spawnMany(Prefab.of(new Hunts(Entity.NONE), new Follows(Entity.NONE)), 300, hunters);
        world.spawn(new Debt(hunters.get(0), hunters.get(1), 1));
        assertThat(Garbage.of(() -> world.tick(1))).isZero();
        for (long hunter : hunters.toArray()) {
            assertThat(holders(world, PREY, world.get(hunter, HUNTS).prey())).containsExactly(hunter);
        }
        assertThat(world.entityCount()).isEqualTo(601);

        LongList found = new LongList();
        long prey = world.get(hunters.last(), HUNTS).prey();
        world.perform((edit, same) -> {
            Backlinks backlinks = edit.backlinks(PREY);
            assertThat(Garbage.of(() -> backlinks.holders(prey, found))).isZero();
        });
        assertThat(found.toArray()).containsExactly(hunters.last());
    }

    @Test
    void whatDiesWithADoomedEntityIsDoomed() {
        World world = World.builder().build();
        long debtor = world.spawn();
        long lender = world.spawn();
        long debt = world.spawn(new Debt(debtor, lender, 1));
        long receipt = world.spawn();
        world.setParent(receipt, debt);
        world.add(debtor, new Debt(receipt, debt, 0));
        world.apply(commands -> {
            commands.destroy(commands.spawn());
            assertThat(commands.isDoomed(receipt)).isFalse();
            commands.destroy(lender);
            assertThat(List.of(debt, receipt, debtor)).allMatch(commands::isDoomed);
        });
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aTransactionThatAskedForHoldersConflictsWithANewOne() {
        World world = World.builder().build();
        long prey = world.spawn();
        try (Transaction transaction = world.begin()) {
            assertThat(transaction.backlinks(PREY).count(prey)).isZero();
            transaction.set(prey, new Health(9));
            world.spawn(new Hunts(prey));
            assertThat(transaction.commit().reason()).contains("who has entity 0v1 in Hunts.prey");
        }
    }

    private static MemoryStore savedBeforeTheLink() {
        ComponentType<Map<String, Object>> plain = ComponentType.builder("Debt")
                .fields(Field.ofEntity("from"), Field.ofEntity("to"), Field.ofInt("coins"))
                .build();
        MemoryStore store = new MemoryStore(1);
        try (World old = World.builder().store(store).build()) {
            long alive = old.spawn();
            long dead = old.spawn();
            old.add(old.spawn(), plain, Map.of("from", alive, "to", dead));
            old.add(old.spawn(), plain, Map.of("from", alive, "to", alive));
            old.destroy(dead);
        }
        return store;
    }

    @Test
    void aSaveFromBeforeAFieldWasALinkLosesItsDeadOnes() {
        MemoryStore store = savedBeforeTheLink();
        try (World world =
                World.builder().types(LinksTest_Debt_.TYPE).store(store).build()) {
            assertThat(world.entityCount()).isEqualTo(2);
        }
        // From then on the save knows of the link, even in a program that never uses the type.
        try (World world = World.builder().store(store).build()) {
            world.destroy(1L << 32);
            assertThat(world.entityCount()).isZero();
        }

        // A type that the builder does not name is found through those that it does.
        try (World world =
                World.builder().types(HUNTS).store(savedBeforeTheLink()).build()) {
            assertThat(world.entityCount()).isEqualTo(2);
            world.validate();
        }
        try (World world = World.builder().store(savedBeforeTheLink()).build()) {
            long hash = world.hash();
            assertThatThrownBy(() -> world.count(LinksTest_Debt_.TYPE)).hasMessageContaining("types(Debt_.TYPE)");
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void whatCannotBeALinkIsRefused() {
        assertThatThrownBy(() -> Field.ofLong("id").link(OnDeath.CLEAR).name()).hasMessageContaining("only entities");
        assertThatThrownBy(() -> ComponentType.builder("Spouse")
                        .fields(Field.ofEntity("of").link(OnDeath.CLEAR).unique())
                        .build())
                .hasMessageContaining("Use REMOVE or DESTROY");
        assertThatThrownBy(() -> ComponentType.builder("Shown")
                        .fields(Field.ofEntity("of").link(OnDeath.DESTROY))
                        .saving(Saving.TRANSIENT)
                        .build())
                .hasMessageContaining("can only CLEAR");
        World world = World.builder().build();
        assertThatThrownBy(() -> world.backlinks(Health_.POINTS)).hasMessageContaining("@Link");
        assertThatThrownBy(() -> world.backlinks(LinksTest_Camera_.FOCUS)).hasMessageContaining("singleton");
    }
}
