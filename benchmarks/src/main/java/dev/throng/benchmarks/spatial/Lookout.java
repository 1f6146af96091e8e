package dev.throng.benchmarks.spatial;

import dev.throng.spatial.Hits;
import dev.throng.world.Once;
import dev.throng.world.Space;
import java.util.SplittableRandom;

/** A system that asks for the boxes that a {@link Job} does, and sums the handles that it gets. */
final class Lookout {
    private final float[] x = new float[Job.TARGETS];
    private final float[] y = new float[Job.TARGETS];
    private int first;

    /** The sum of the entities' indexes, which are the boxes' ids. */
    long indexes;

    /** The sum of the whole handles, so that all of each is read. */
    long handles;

    Lookout(Crowd crowd) {
        int[] ids = Job.targets(new SplittableRandom(Job.SEED), crowd);
        for (int i = 0; i < ids.length; i++) {
            x[i] = crowd.x[ids[i]];
            y[i] = crowd.y[ids[i]];
        }
    }

    void nextTargets() {
        first = (first + Job.QUERIES) % Job.TARGETS;
        indexes = 0;
    }

    @Once
    void look(Space space, Hits hits) {
        for (int i = first; i < first + Job.QUERIES; i++) {
            long sum = box(space, x[i], y[i], hits);
            handles += sum;
            indexes += (int) sum;
        }
    }

    private static long box(Space space, float x, float y, Hits hits) {
        space.box(x - 32, y - 32, x + 32, y + 32, hits);
        long sum = 0;
        for (int i = 0; i < hits.size(); i++) {
            sum += hits.entity(i);
        }
        return sum;
    }
}
