package dev.throng.spatial;

import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.ManagedIndex;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one suite that holds every structure, shape, precision and kernel to a scan of all items. */
class BruteForceTest {
    private static final int SEEDS = Integer.getInteger("throng.test.seeds", 3);
    private static final List<IntToLongFunction> KEYS =
            List.of(id -> id, id -> (id % 7 + 1L) << 32 | id, id -> id * -0x1234_5678_9ABCL);

    static Stream<IndexSpec> specs() {
        return RandomScene.specs();
    }

    @ParameterizedTest
    @MethodSource("specs")
    void queriesFindWhatAScanFindsThroughRandomChanges(IndexSpec plain) {
        SplittableRandom seeds = new SplittableRandom(plain.toString().hashCode());
        for (int run = 0; run < SEEDS; run++) {
            long seed = seeds.nextLong();
            IndexSpec spec = run % 3 == 2 ? RandomScene.vary(plain, new SplittableRandom(seed)) : plain;
            int population = seeds.nextInt(5) == 0 ? 40 : 300;
            RandomScene scene = new RandomScene(spec, seed, population);
            try {
                exercise(scene, population, run % 3 == 1);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("Run " + run + " on " + scene.spread + ": " + failure, failure);
            }
        }
    }

    private static void exercise(RandomScene scene, int population, boolean combined) {
        IntToLongFunction keys = KEYS.get(combined ? scene.random.nextInt(3) : 0);
        SpatialIndex main = combined ? new ManagedIndex(scene.spec, keys) : new SpatialIndex(scene.spec);
        SpatialIndex other = combined ? new ManagedIndex(scene.spec, keys) : main;
        Examiner examiner = new Examiner(scene, combined ? new CombinedView(main, other, true) : main, keys);
        for (int changes : new int[] {3 * population, 12, population, 20}) {
            scene.sharedSize = changes == 20 && scene.random.nextBoolean() ? null : scene.sharedSize;
            // Small batches are patched in, and several in a row use up the holes.
            for (int batch = 0; batch < (changes < 30 ? 8 : 1); batch++) {
                scene.change(changes, id -> id % 5 == 0 ? other : main);
                main.update();
            }
            examiner.examine();
            if (main instanceof ManagedIndex managed) {
                managed.retune();
            }
        }
    }
}
