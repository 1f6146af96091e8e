package dev.throng.benchmarks.tick;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.benchmarks.spatial.TextbookGrid;
import java.util.List;

/** What a user would glue together today: artemis-odb, and a textbook grid whose boxes are moved in the same loop. */
final class GluedTick implements Trial {
    public static final class Place extends Component {
        float x;
        float y;
    }

    public static final class Speed extends Component {
        float x;
        float y;
    }

    private final World world;
    private final ComponentMapper<Place> places;
    private final ComponentMapper<Speed> speeds;
    private final EntitySubscription moving;
    private final TextbookGrid grid;
    private final float side;

    GluedTick(Boxes boxes) {
        int count = boxes.crowd.count;
        side = boxes.side();
        grid = new TextbookGrid(boxes.crowd);
        world = new World(new WorldConfiguration().expectedEntityCount(count));
        places = world.getMapper(Place.class);
        speeds = world.getMapper(Speed.class);
        moving = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Place.class, Speed.class)));
        Archetype box = new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
        for (int i = 0; i < count; i++) {
            int entity = world.create(box);
            places.get(entity).x = boxes.crowd.x[i];
            places.get(entity).y = boxes.crowd.y[i];
            speeds.get(entity).x = boxes.velocityX[i];
            speeds.get(entity).y = boxes.velocityY[i];
        }
        world.process();
    }

    @Override
    public long run() {
        IntBag entities = moving.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            Place place = places.get(ids[i]);
            Speed speed = speeds.get(ids[i]);
            place.x = Swarm.wrap(place.x + speed.x, side);
            place.y = Swarm.wrap(place.y + speed.y, side);
            grid.place(ids[i], place.x, place.y, Swarm.HALF_SIZE);
        }
        grid.upkeep();
        long sum = grid.pairs();
        for (int scout = 0; scout < entities.size(); scout += Swarm.BOXES_A_SCOUT) {
            Place place = places.get(ids[scout]);
            sum += grid.circle(place.x, place.y, Swarm.SIGHT);
        }
        world.process();
        return sum;
    }
}
