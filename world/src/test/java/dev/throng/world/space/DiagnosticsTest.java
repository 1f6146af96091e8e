package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.Structure;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.Space;
import dev.throng.world.SpaceDiagnostics;
import dev.throng.world.SpaceSpec;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
    static final class Lookers {
        @Each(parallel = true)
        @With(Health.class)
        void look(Position_.View at, Space space, Purse_.Ref seen) {
            seen.setGold(Scatter.circle(space, at.x(), at.y(), 20).size());
        }
    }

    private final World world = World.builder()
            .workers(3)
            .space(Scatter.POINTS.staticWhen(Frozen_.TYPE))
            .systems(DiagnosticsTest_Lookers_.of(new Lookers()))
            .build();
    private final SpaceDiagnostics diagnostics = world.space().diagnostics();

    @Test
    void cellsAndLevelsAccountForEveryMember() {
        Scatter.spawn(world, 0, 3000, 500);
        Scatter.spawn(world, 0, 1000, 500, new Frozen());
        int[] visited = new int[1];

        diagnostics.moving().visit((level, minX, minY, minZ, maxX, maxY, maxZ, items) -> visited[0] += items);

        assertThat(visited[0]).isEqualTo(diagnostics.moving().items()).isEqualTo(3000);
        assertThat(diagnostics.statics().levels().stream()
                        .mapToInt(Diagnostics.Occupancy::items)
                        .sum())
                .isEqualTo(1000);
        assertThat(diagnostics.advice())
                .anyMatch(text -> text.startsWith("Moving members: "))
                .anyMatch(text -> text.startsWith("Static members: "));
    }

    @Test
    void theGamesQueriesAreCountedInEveryRealmWhileWatched() {
        diagnostics.watch(3);
        int later = world.realms().create();
        List<Long> lookers = new ArrayList<>(Scatter.spawn(world, 0, 500, 200, new Health(0), new Purse(0)));
        lookers.addAll(Scatter.spawn(world, later, 100, 200, new Health(0), new Purse(0)));
        Scatter.spawn(world, 0, 300, 200, new Frozen());

        world.tick(1);
        diagnostics.stopWatching();
        world.tick(1);

        Diagnostics.Counters counters = diagnostics.counters();
        assertThat(counters.queries()).isEqualTo(600);
        assertThat(counters.hits())
                .isEqualTo(lookers.stream().mapToLong(Purse_.in(world)::gold).sum());
        assertThat(counters.candidates()).isGreaterThanOrEqualTo(counters.hits());
        assertThat(world.space().inRealm(later).diagnostics().moving().lastQueries())
                .hasSize(3)
                .allMatch(query -> query.shape() == Diagnostics.QueryRecord.Shape.CIRCLE && query.hits() > 0);
        diagnostics.resetCounters();
        assertThat(diagnostics.counters()).isEqualTo(new Diagnostics.Counters(0, 0, 0, 0, 0, 0, 0, 0, 0));
    }

    @Test
    void aQueryOfAnEmptyRealmIsCountedToo() {
        diagnostics.watch(1);

        Scatter.circle(world.space().inRealm(world.realms().create()), 0, 0, 1);

        assertThat(diagnostics.counters().queries()).isOne();
    }

    @Test
    void adviceNoticesABadTuning() {
        World coarse = World.builder()
                .space(Scatter.POINTS.tuned(
                        spec -> spec.structure(Structure.GRID).cellSize(500)))
                .build();
        Scatter.spawn(coarse, 0, 5000, 1000);

        assertThat(String.join(" ", coarse.space().diagnostics().advice())).contains("Use smaller cells");
        assertThat(coarse.space().diagnostics().statics().items()).isZero();
    }

    @Test
    void onlyASystemThatDrawsMayAsk() {
        List<Integer> seen = new ArrayList<>();
        SystemSpec asking = Specs.once(
                "ask",
                setup -> setup.space("", QuerySpec.all()),
                space -> seen.add(space.diagnostics().moving().items()));
        World drawing = World.builder()
                .space(Scatter.POINTS)
                .drawingGroup("render")
                .systems(asking.phase("render"))
                .build();
        Scatter.spawn(drawing, 0, 4, 10);

        drawing.draw("render", 1);

        assertThat(seen).containsExactly(4);
        assertThatThrownBy(() -> World.builder()
                        .space(Scatter.POINTS)
                        .systems(asking)
                        .build()
                        .tick(1))
                .hasMessageContaining("no tick may depend on them");
        assertThatThrownBy(() -> diagnostics.watch(-1)).hasMessageContaining("-1");
    }

    @Test
    void aWorldListsItsSpacesWithItsOwnFirst() {
        SpaceSpec places = SpaceSpec.at(Position_.X, Position_.Y);
        try (World two = World.builder()
                        .space(places.named("helper").auxiliary())
                        .space(places)
                        .build();
                World none = World.builder().build()) {
            assertThat(two.spaces()).containsExactly(two.space(), two.space("helper"));
            assertThat(two.space().name()).isEqualTo("main");
            assertThat(none.spaces()).isEmpty();
        }
    }
}
