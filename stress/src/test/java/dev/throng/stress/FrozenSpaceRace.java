package dev.throng.stress;

import dev.throng.spatial.Hits;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FrozenSpace;
import dev.throng.world.Prefab;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import java.util.Map;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JII_Result;

/** A frozen space shows the tick that it names, and keeps showing it while the world reuses its other copies. */
@JCStressTest
@Outcome(id = "[0-3], 2, 2", expect = Expect.ACCEPTABLE, desc = "Both entities are where that tick left them.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A copy that was half made, or overwritten.")
@State
public class FrozenSpaceRace {
    private static final Field<float[]> X = Field.ofFloat("x");
    private static final Field<float[]> Y = Field.ofFloat("y");
    private static final ComponentType<Map<String, Object>> SPOT =
            ComponentType.builder("Spot").fields(X, Y).build();

    private final World world =
            World.builder().workers(1).space(SpaceSpec.at(X, Y).published()).build();
    private final Space space = world.space();
    private final long[] entities = {
        world.spawn(Prefab.of().with(SPOT)), world.spawn(Prefab.of().with(SPOT))
    };
    private final Hits hits = new Hits();

    public FrozenSpaceRace() {
        world.flush();
    }

    @Actor
    public void ticks() {
        for (int tick = 1; tick <= 3; tick++) {
            for (long entity : entities) {
                world.set(entity, SPOT, Map.of("x", 10f * tick));
            }
            world.tick(1);
        }
    }

    @Actor
    public void reader(JII_Result result) {
        Stagger.pause();
        try (FrozenSpace frozen = space.acquire()) {
            result.r1 = frozen.tick();
            result.r2 = frozen.circle(10.0 * result.r1, 0, 1, hits);
            Stagger.pause();
            result.r3 = frozen.circle(10.0 * result.r1, 0, 1, hits);
        }
    }
}
