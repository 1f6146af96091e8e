package dev.throng.cluster.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Drove;
import dev.throng.cluster.Drove_Pace_;
import dev.throng.cluster.Drove_Spot_;
import dev.throng.cluster.GlobalId_;
import dev.throng.cluster.Mail;
import dev.throng.cluster.Tiling;
import dev.throng.cluster.Zone;
import dev.throng.world.World;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AtlasTest {
    private static final Atlas EMPTY = Atlas.of("empty", zone -> World.builder());

    @Property(seed = "1", tries = 200)
    void aPointOnOrBesideABorderGoesToTheOneTileThatContainsIt(
            @ForAll @IntRange(min = 1, max = 30) int columns,
            @ForAll @DoubleRange(min = 0.01, max = 1e6) double width,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double origin) {
        TileGrid grid = (TileGrid) Tiling.over(Drove_Spot_.X, Drove_Spot_.Y, width, 10)
                .origin(origin, 0)
                .grid(columns, 2);
        List<Zone> zones = EMPTY.tiled(grid).zones();
        for (int line = -1; line <= columns + 1; line++) {
            double edge = origin + width * line / columns;
            for (double x : new double[] {Math.nextDown(edge), edge, Math.nextUp(edge)}) {
                assertThat(zones).filteredOn(zone -> zone.contains(x, 5)).containsExactly(zones.get(grid.tileAt(x, 5)));
            }
        }
    }

    @Test
    void mistakesAreRefusedWhereTheyAreMade() {
        assertThatThrownBy(() -> Atlas.of("a/b", zone -> World.builder())).hasMessageContaining("\"a/b\"");
        assertThatThrownBy(() -> EMPTY.withZones("..")).hasMessageContaining("\"..\"");
        assertThatThrownBy(() -> EMPTY.withZones("1-1").tiled(Drove.tiling()))
                .hasMessageContaining("Two zones are named 1-1");
        assertThatThrownBy(() -> EMPTY.step(Float.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> Drove.tiling().grid(0, 2)).hasMessageContaining("0 by 2");
        assertThatThrownBy(() -> Drove.tiling().ghosts(51)).hasMessageContaining("beyond the next tile");
        assertThatThrownBy(() -> Drove.tiling().ghosts(1, GlobalId_.TYPE))
                .hasMessageContaining("cannot have cluster.GlobalId");
        assertThatThrownBy(() -> Tiling.over(Drove_Spot_.X, Drove_Pace_.Y, 1, 1))
                .hasMessageContaining("one component");
        assertThatThrownBy(() -> Mail.to(1, new Drove.Deposit(1))).hasMessageContaining("@Entity field");
    }
}
