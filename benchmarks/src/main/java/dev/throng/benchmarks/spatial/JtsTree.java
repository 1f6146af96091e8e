package dev.throng.benchmarks.spatial;

import java.util.Arrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.ItemVisitor;
import org.locationtech.jts.index.SpatialIndex;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.index.strtree.ItemDistance;
import org.locationtech.jts.index.strtree.STRtree;

/** JTS's packed trees, which cannot change and so are built anew. Queries use reused visitors and envelopes. */
final class JtsTree implements Contender {
    private static final ItemDistance DISTANCE =
            (a, b) -> ((Envelope) a.getBounds()).distance((Envelope) b.getBounds());

    private final Crowd crowd;
    private final boolean hilbert;
    private final Box[] boxes;
    private final Envelope query = new Envelope();
    private final Envelope point = new Envelope();
    private SpatialIndex tree = new HPRtree();
    private long sum;
    private int self;
    private double radius;

    private final ItemVisitor addId = item -> sum += ((Box) item).id;
    private final ItemVisitor addIdIfNear =
            item -> sum += ((Box) item).bounds.distance(point) <= radius ? ((Box) item).id : 0;
    private final ItemVisitor addPair = item -> sum += ((Box) item).id > self ? (long) self * ((Box) item).id : 0;

    private record Box(int id, Envelope bounds) {}

    JtsTree(Crowd crowd, boolean hilbert) {
        this.crowd = crowd;
        this.hilbert = hilbert;
        boxes = new Box[crowd.count];
        Arrays.setAll(boxes, id -> new Box(id, new Envelope()));
    }

    @Override
    public void readPositions() {
        for (Box box : boxes) {
            around(box.bounds, crowd.x[box.id], crowd.y[box.id], crowd.half[box.id]);
        }
    }

    @Override
    public void upkeep() {
        tree = hilbert ? new HPRtree() : new STRtree();
        for (Box box : boxes) {
            tree.insert(box.bounds, box);
        }
        if (tree instanceof HPRtree packed) {
            packed.build();
        } else {
            ((STRtree) tree).build();
        }
    }

    @Override
    public long box(float x, float y, float z, float half) {
        sum = 0;
        tree.query(around(query, x, y, half), addId);
        return sum;
    }

    @Override
    public long circle(float x, float y, float radius) {
        sum = 0;
        this.radius = radius;
        around(point, x, y, 0);
        tree.query(around(query, x, y, radius), addIdIfNear);
        return sum;
    }

    /** Only the STRtree has this query. */
    @Override
    public long nearest(float x, float y, int k) {
        sum = 0;
        for (Object item : ((STRtree) tree).nearestNeighbour(around(point, x, y, 0), point, DISTANCE, k)) {
            sum += (int) (64 * ((Box) item).bounds.distance(point));
        }
        return sum;
    }

    @Override
    public long pairs() {
        sum = 0;
        for (Box box : boxes) {
            self = box.id;
            tree.query(box.bounds, addPair);
        }
        return sum;
    }

    private static Envelope around(Envelope envelope, float x, float y, float half) {
        envelope.init(x - half, x + half, y - half, y + half);
        return envelope;
    }
}
