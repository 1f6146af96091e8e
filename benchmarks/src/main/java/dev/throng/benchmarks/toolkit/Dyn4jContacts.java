package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import java.util.Iterator;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.collision.narrowphase.CircleDetector;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Transform;

/**
 * dyn4j's tree and its detector for circles, called directly. That spares it bodies, fixtures, manifolds and its
 * world's record of contacts.
 */
final class Dyn4jContacts implements Trial {
    private static final Circle CIRCLE = new Circle(Circles.RADIUS);

    private final Circles circles;
    private final BroadphaseDetector<Transform> broadPhase;
    private final Transform[] places;
    private final Penetration penetration = new Penetration();

    private static final class Boxes implements AABBProducer<Transform> {
        @Override
        public AABB compute(Transform place) {
            return CIRCLE.createAABB(place);
        }

        @Override
        public void compute(Transform place, AABB into) {
            CIRCLE.computeAABB(place, into);
        }
    }

    /** Files the circles in boxes that are wider by some slack, so that they need not be filed again in each tick. */
    Dyn4jContacts(Circles circles, double slack) {
        this.circles = circles;
        broadPhase = new DynamicAABBTree<>(
                Dyn4jContacts::differ, new Boxes(), new StaticValueAABBExpansionMethod<>(slack), circles.count);
        broadPhase.setUpdateTrackingEnabled(false);
        places = new Transform[circles.count];
        for (int i = 0; i < places.length; i++) {
            places[i] = new Transform();
            places[i].setTranslation(circles.x[i], circles.y[i]);
            broadPhase.add(places[i]);
        }
    }

    private static boolean differ(Transform one, Transform other) {
        return one != other;
    }

    @Override
    public long run() {
        for (int i = 0; i < places.length; i++) {
            circles.stepX[i] = Circles.bounce((float) places[i].getTranslationX(), circles.stepX[i], circles.side);
            circles.stepY[i] = Circles.bounce((float) places[i].getTranslationY(), circles.stepY[i], circles.side);
            places[i].translate(circles.stepX[i], circles.stepY[i]);
        }
        broadPhase.update();
        long sum = 0;
        for (Iterator<CollisionPair<Transform>> pairs = broadPhase.detectIterator(true); pairs.hasNext(); ) {
            CollisionPair<Transform> pair = pairs.next();
            if (CircleDetector.detect(CIRCLE, pair.getFirst(), CIRCLE, pair.getSecond(), penetration)) {
                sum += Circles.weigh((float) penetration.getDepth(), (float) penetration.getNormal().x);
            }
        }
        return sum;
    }
}
