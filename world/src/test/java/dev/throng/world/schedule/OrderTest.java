package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Each;
import dev.throng.world.FixedStep;
import dev.throng.world.Once;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.SystemTime;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderTest {
    private final List<String> ran = new ArrayList<>();

    private SystemSpec system(String name) {
        return Specs.running(name, () -> ran.add(name));
    }

    private static World world(SystemSpec... systems) {
        return World.builder().drawingGroup("render").systems(systems).build();
    }

    @Test
    void systemsRunByPhaseThenByConstraintThenAsGiven() {
        World world = world(
                system("e").phase("late"),
                system("c").after("b"),
                system("d"),
                system("b"),
                system("a").phase("early").before("d"),
                system("first").before("b"),
                system("drawn").phase("render"));

        world.tick(1);

        assertThat(ran).containsExactly("a", "first", "b", "c", "d", "e");
        assertThat(world.systemTimes())
                .extracting(SystemTime::system)
                .containsExactly("a", "first", "b", "c", "d", "e", "drawn");
    }

    @Test
    void phasesCanBeNamed() {
        World.builder()
                .phases("think", "act")
                .systems(system("a").phase("act"), system("b").phase("think"))
                .build()
                .tick(1);

        assertThat(ran).containsExactly("b", "a");
    }

    @Test
    void aScheduleThatCannotBeMetIsRefusedWhenTheWorldIsBuilt() {
        assertThatThrownBy(() -> world(
                        system("a").after("b"),
                        system("b").after("c"),
                        system("c").after("a")))
                .hasMessageContaining("[a, b, c]. Drop one constraint");
        assertThatThrownBy(() -> world(system("a").after("ghost"))).hasMessageContaining("ordered against ghost");
        assertThatThrownBy(() -> world(system("a").phase("lat"))).hasMessageContaining("phase \"lat\"");
        assertThatThrownBy(() -> world(system("a"), system("a"))).hasMessageContaining("Two systems are named a");
        assertThatThrownBy(() -> world(system("a").phase("late").before("b"), system("b")))
                .hasMessageContaining("Move one of them");
        assertThatThrownBy(() -> world(system("a").phase("render").every(2)))
                .hasMessageContaining("cannot have every or slices");
        assertThatThrownBy(() -> World.builder().drawingGroup("late").build()).hasMessageContaining("different names");
        assertThatThrownBy(() -> system("a").every(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> system("a").slices(2)).hasMessageContaining("does not visit entities");
    }

    @Test
    void aContradictionInADescribedSystemNamesIt() {
        SystemSpec odd = Specs.visiting("odd", entity -> {})
                .changed(Health_.TYPE)
                .matching(QuerySpec.all().without(Health_.TYPE));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world(odd))
                .withMessageContainingAll("odd", "Health", "match nothing");
    }

    static final class Staggered {
        final List<Integer> visitsByTick = new ArrayList<>(Collections.nCopies(13, 0));

        @Each(every = 2, slices = 3)
        void age(Burning_.Ref burning, Time time) {
            burning.setSecondsLeft(burning.secondsLeft() + time.interval());
            visitsByTick.set((int) time.tick(), visitsByTick.get((int) time.tick()) + 1);
        }
    }

    @EachStorage
    void staggeringGivesEachEntityItsTurnEvenWhileRowsMove(Storage storage) {
        Staggered staggered = new Staggered();
        World world = World.builder()
                .storage(Burning_.TYPE, storage)
                .systems(OrderTest_Staggered_.of(staggered))
                .build();
        List<Long> all = IntStream.range(0, 300)
                .mapToObj(i -> world.spawn(new Burning(0)))
                .toList();

        for (int tick = 1; tick <= 12; tick++) {
            world.add(all.get(tick * 7), new Health(0));
            world.tick(0.5f);
        }

        assertThat(staggered.visitsByTick).containsExactly(0, 0, 100, 0, 100, 0, 100, 0, 100, 0, 100, 0, 100);
        assertThat(all.stream().map(Burning_.in(world)::secondsLeft)).containsOnly(6f);
    }

    static final class Guarded {
        final List<Long> ticks = new ArrayList<>();

        @Once(after = "score", when = "isEven")
        void note(Time time) {
            ticks.add(time.tick());
        }

        @Once
        void score(Score_.Ref score) {
            score.setPoints(score.points() + 1);
        }

        boolean isEven(World world) {
            return Score_.in(world).points() % 2 == 0;
        }
    }

    @Test
    void aConditionSeesEarlierSystemsButCannotChangeTheWorld() {
        Guarded guarded = new Guarded();
        World world = World.builder().systems(OrderTest_Guarded_.of(guarded)).build();

        IntStream.range(0, 5).forEach(unused -> world.tick(1));

        assertThat(guarded.ticks).containsExactly(2L, 4L);
        assertThatThrownBy(() ->
                        world(system("a").when(self -> self.spawn() != 0)).tick(1))
                .hasMessageContainingAll("failed in a", "not change it");
    }

    @Test
    void aFixedStepCatchesUpToItsLimitAndReportsTheRest() {
        World world = world();
        FixedStep loop = new FixedStep(world, 0.25f, 3);

        assertThat(loop.advance(0.125)).isZero();
        assertThat(loop.blend()).isEqualTo(0.5f);
        assertThat(loop.advance(0.4375)).isEqualTo(2);
        assertThat(loop.blend()).isEqualTo(0.25f);
        assertThat(loop.advance(10)).isEqualTo(3);
        assertThat(loop.blend()).isEqualTo(0.25f);
        assertThat(loop.droppedSeconds()).isEqualTo(9.25);
        assertThat(world.time().seconds()).isEqualTo(1.25);
        assertThatThrownBy(() -> loop.advance(Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> new FixedStep(world, 0, 1)).hasMessageContaining("positive");
        assertThatThrownBy(() -> world.tick(-1)).hasMessageContaining("-1.0 seconds");
    }

    @Test
    void aSystemCanFollowOneThatTheWorldMayLack() {
        List<String> calls = new ArrayList<>();
        SystemSpec second = Specs.running("second", () -> calls.add("second")).afterIfPresent("first", "absent");
        World.builder()
                .systems(second, Specs.running("first", () -> calls.add("first")))
                .build()
                .tick(1);

        assertThat(calls).containsExactly("first", "second");
    }
}
