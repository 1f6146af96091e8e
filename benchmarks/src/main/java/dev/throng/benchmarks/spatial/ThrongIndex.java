package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.spatial.Columns;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Kernel;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.SpatialIndex;

/** A stand-alone index, loaded from columns and queried into reused buffers. */
final class ThrongIndex implements Contender {
    final SpatialIndex index;

    private final Crowd crowd;
    private final boolean solid;
    private final Columns columns = new Columns();
    private final Hits hits = new Hits();
    private final Pairs pairs = new Pairs();
    private final Filter filter = new Filter();

    ThrongIndex(Crowd crowd, IndexSpec spec) {
        this.crowd = crowd;
        solid = crowd.kind == Crowd.Kind.SOLID;
        Kernel kernel = Kernel.valueOf(KernelChoice.current().name());
        index = new SpatialIndex(spec.dimensions(solid ? 3 : 2).kernel(kernel));
        if (solid) {
            columns.centres(crowd.x, crowd.y, crowd.z);
        } else {
            columns.centres(crowd.x, crowd.y);
        }
        if (crowd.kind == Crowd.Kind.MIXED_SIZES) {
            columns.radii(crowd.half);
        } else {
            columns.halfSize(2);
        }
    }

    @Override
    public void upkeep() {
        index.putAll(columns, 0, crowd.count);
        index.update();
    }

    @Override
    public long box(float x, float y, float z, float half) {
        if (solid) {
            index.box(x - half, y - half, z - half, x + half, y + half, z + half, hits);
        } else {
            index.box(x - half, y - half, x + half, y + half, hits);
        }
        return sumOfIds();
    }

    @Override
    public long circle(float x, float y, float radius) {
        index.circle(x, y, radius, hits);
        return sumOfIds();
    }

    @Override
    public long nearest(float x, float y, int k) {
        index.nearest(x, y, k, Double.POSITIVE_INFINITY, hits);
        long sum = 0;
        for (int i = 0; i < hits.size(); i++) {
            sum += (int) (64 * hits.distance(i));
        }
        return sum;
    }

    @Override
    public long pairs() {
        index.pairs(pairs);
        long sum = 0;
        for (int i = 0; i < pairs.size(); i++) {
            sum += (long) pairs.firstId(i) * pairs.secondId(i);
        }
        return sum;
    }

    @Override
    public long ray(int from, double dirX, double dirY, double length) {
        boolean hit = index.ray(crowd.x[from], crowd.y[from], dirX, dirY, length, filter.except(from), hits);
        return hit ? (long) (64 * hits.distance(0)) : -1;
    }

    private long sumOfIds() {
        int sum = 0;
        for (int i = 0; i < hits.size(); i++) {
            sum += hits.id(i);
        }
        return sum;
    }
}
