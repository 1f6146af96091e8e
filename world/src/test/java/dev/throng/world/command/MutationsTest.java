package dev.throng.world.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Mutations;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Transaction;
import dev.throng.world.Values;
import dev.throng.world.World;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Label;
import dev.throng.world.fixture.Label_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same changes mean the same, whether they are immediate, deferred or atomic. */
class MutationsTest {
    static final class Tally {
        @Each
        void count(Hit_.View hit, Score_.Ref score) {
            score.setPoints(31 * score.points() + hit.damage());
        }
    }

    /** Plays seeded changes one way. Handles differ between the ways, so entities go by the order of their spawns. */
    private static final class Play {
        private static final List<ComponentType<?>> TYPES =
                List.of(Position_.TYPE, Health_.TYPE, Burning_.TYPE, Frozen_.TYPE, Label_.TYPE);

        final World world =
                World.builder().systems(MutationsTest_Tally_.of(new Tally())).build();
        private final Query burning =
                world.query(QuerySpec.all().with(Burning_.TYPE).without(Health_.TYPE));
        private final List<Long> entities = new ArrayList<>();
        private final List<Long> timers = new ArrayList<>();
        private final Random random;
        private final Way way;
        private int labels;

        Play(Way way, long seed) {
            this.way = way;
            random = new Random(seed);
            world.realms().create();
        }

        void round() {
            make(to -> {
                entities.removeIf(entity -> !world.isAlive(entity));
                for (int i = 0; i < 8; i++) {
                    change(to);
                }
            });
            // Queries do not see waiting changes, and commands move entities last, so these go one at a time.
            make(to -> {
                switch (random.nextInt(5)) {
                    case 0 -> to.destroyAll(burning);
                    case 1 -> to.addAll(burning, Prefab.of(new Health(7), new Frozen()));
                    case 2 -> to.moveToRealm(any(to), random.nextInt(2));
                    case 3 -> to.destroy(any(to));
                    default -> {
                        timers.removeIf(timer -> !world.isAlive(timer));
                        timers.stream().findFirst().ifPresent(to::destroy);
                    }
                }
            });
            world.tick(0.25f);
        }

        private void make(Consumer<Mutations> changes) {
            LongUnaryOperator real = way.make(world, changes);
            entities.replaceAll(real::applyAsLong);
            timers.replaceAll(real::applyAsLong);
        }

        private long any(Mutations to) {
            if (entities.isEmpty()) {
                entities.add(to.spawn());
            }
            return entities.get(random.nextInt(entities.size()));
        }

        private void change(Mutations to) {
            long entity = any(to);
            int n = random.nextInt(100);
            switch (random.nextInt(16)) {
                case 0 -> entities.add(to.spawn(new Position(n, 1), new Burning(n)));
                case 1 -> entities.add(to.trySpawn(Prefab.of(new Health(n))));
                case 2 -> entities.add(to.spawnIn(1, Prefab.of(new Frozen())));
                case 3 -> to.add(entity, new Health(n));
                case 4 -> Burning_.add(to, entity, n);
                case 5 -> to.set(entity, Health_.TYPE, new Health(n));
                case 6 -> Position_.set(to, entity, n, -n);
                case 7 -> to.remove(entity, TYPES.get(n % TYPES.size()));
                case 8 -> {
                    to.add(entity, new Position(1, 2));
                    to.setDouble(entity, Position_.Y, n);
                    to.setEnabled(entity, Position_.TYPE, n % 2 == 0);
                }
                case 9 -> {
                    to.add(entity, new Label("added " + labels++));
                    to.setValue(entity, Label_.TEXT, "set " + labels++);
                }
                case 10 -> {
                    // An older entity is never a descendant.
                    int place = entities.indexOf(entity);
                    to.setParent(entity, place == 0 || n < 20 ? Entity.NONE : entities.get(n % place));
                }
                case 11 -> Score_.set(to, n, 0.5);
                case 12 -> to.setLong(Entity.NONE, Score_.POINTS, n);
                case 13 -> to.send(new Hit(Entity.NONE, n));
                case 14 -> start(to, n % 2 == 0 ? to.afterTicks(1 + n % 5) : to.everyTicks(1 + n % 5), n);
                default -> start(to, n % 2 == 0 ? to.afterSeconds(n / 50.0) : to.everySeconds(n / 50.0), n);
            }
        }

        private void start(Mutations to, long timer, int damage) {
            Hit_.sendOn(to, timer, Entity.NONE, damage);
            timers.add(timer);
        }

        List<Object> state() {
            List<Object> state = new ArrayList<>(List.of(world.entityCount(), world.singleton(Score_.TYPE)));
            for (long entity : entities) {
                if (world.isAlive(entity)) {
                    state.add(List.of(
                            entities.indexOf(entity),
                            world.realms().of(entity),
                            entities.indexOf(world.hierarchy().parent(entity)),
                            entities.indexOf(world.hierarchy().nextSibling(entity))));
                    world.typesOf(entity)
                            .forEach(
                                    type -> state.add(List.of(world.get(entity, type), world.isEnabled(entity, type))));
                }
            }
            return state;
        }
    }

    @ParameterizedTest
    @EnumSource(value = Way.class, names = "WORLD", mode = EnumSource.Mode.EXCLUDE)
    void randomChangesGiveTheWorldThatImmediateOnesDo(Way way) {
        for (long seed = 0; seed < 10; seed++) {
            Play immediate = new Play(Way.WORLD, seed);
            Play other = new Play(way, seed);
            for (int round = 0; round < 40; round++) {
                immediate.round();
                other.round();
                assertThat(other.state()).as("seed %d, round %d", seed, round).isEqualTo(immediate.state());
            }
            other.world.validate();
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsRefusedChangesNothing(Way way) {
        World world =
                World.builder().space(SpaceSpec.at(Position_.X, Position_.Y)).build();
        long entity = world.spawn(new Position(1, 2));
        world.resize(1);
        long hash = world.hash();

        assertThatThrownBy(() -> way.make(world, to -> to.sendOn(entity, new Hit(entity, 1))))
                .hasMessageContaining("is not a timer");
        assertThatThrownBy(() -> way.make(world, to -> to.setDouble(entity, Position_.X, Double.NaN)))
                .hasMessageContaining("cannot hold NaN");
        assertThatThrownBy(() -> way.make(world, to -> {
                    Values kept = to.valuesOf(Position_.TYPE);
                    to.add(entity, kept);
                    to.set(entity, kept);
                }))
                .hasMessageContaining("Call valuesOf for each change");
        way.make(world, to -> assertThat(to.trySpawn(Prefab.of())).isEqualTo(Entity.NONE));

        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aTransactionConflictsIfWhatItAddedOrMatchedHasChanged() {
        World world = World.builder().build();
        long entity = world.spawn(new Health(1));
        try (Transaction keeps = world.begin();
                Transaction adds = world.begin();
                Transaction destroys = world.begin()) {
            keeps.add(entity, new Health(5));
            adds.add(entity, new Frozen());
            destroys.destroyAll(world.query(QuerySpec.all().with(Frozen_.TYPE)));
            world.set(entity, new Health(2));
            world.add(entity, new Frozen());

            assertThat(keeps.commit().status()).isEqualTo(Outcome.Status.COMMITTED);
            assertThat(adds.commit().reason()).contains("has Frozen");
            assertThat(destroys.commit().reason()).contains("which entities match");
        }
        assertThat(world.get(entity, Health_.TYPE)).isEqualTo(new Health(2));
    }
}
