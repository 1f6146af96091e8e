package dev.throng.benchmarks.entities;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * artemis-odb, with archetypes, mappers and pooling for the component that comes and goes. Its loops run over a
 * subscription's ids, which is what its bytecode optimiser makes of an {@code IteratingSystem}.
 */
final class ArtemisPopulation implements Population {
    public static final class Position extends Component {
        float x;
        float y;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
    }

    public static final class Health extends PooledComponent {
        int points;

        @Override
        protected void reset() {
            points = 0;
        }
    }

    public static final class Frozen extends Component {}

    public static final class A extends Component {}

    public static final class B extends Component {}

    public static final class C extends Component {}

    public static final class D extends Component {}

    public static final class E extends Component {}

    private final World world;
    private final Archetype mover;
    private final ComponentMapper<Position> positions;
    private final ComponentMapper<Velocity> velocities;
    private int[] handles = {};

    ArtemisPopulation(int expected) {
        world = new World(new WorldConfiguration().expectedEntityCount(expected));
        positions = world.getMapper(Position.class);
        velocities = world.getMapper(Velocity.class);
        mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    }

    private int spawn(Crowd crowd, int member) {
        int entity = world.create(mover);
        Position position = positions.get(entity);
        position.x = crowd.x[member];
        position.y = crowd.y[member];
        Velocity velocity = velocities.get(entity);
        velocity.x = crowd.velocityX[member];
        velocity.y = crowd.velocityY[member];
        return entity;
    }

    @Override
    public void spawn(Crowd crowd) {
        for (int member = 0; member < crowd.size; member++) {
            spawn(crowd, member);
        }
        world.process();
    }

    @Override
    public void enrol(Crowd crowd) {
        handles = new int[crowd.size];
        Arrays.setAll(handles, member -> spawn(crowd, member));
        world.process();
    }

    @Override
    public void replace(Crowd crowd, int[] members) {
        Arrays.stream(members).forEach(member -> world.delete(handles[member]));
        world.process();
        Arrays.stream(members).forEach(member -> handles[member] = spawn(crowd, member));
        world.process();
    }

    @Override
    public void mark(int marker, int[] members) {
        add(List.of(A.class, B.class, C.class, D.class, E.class).get(marker), members);
    }

    @Override
    public void freeze(int[] members) {
        add(Frozen.class, members);
    }

    private void add(Class<? extends Component> type, int[] members) {
        Arrays.stream(members).forEach(member -> world.getMapper(type).create(handles[member]));
        world.process();
    }

    @Override
    public Runnable movement() {
        EntitySubscription moving = world.getAspectSubscriptionManager()
                .get(Aspect.all(List.of(Position.class, Velocity.class)).exclude(List.of(Frozen.class)));
        return () -> {
            IntBag entities = moving.getEntities();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x * Crowd.STEP;
                position.y += velocity.y * Crowd.STEP;
            }
        };
    }

    @Override
    public void addHealth() {
        ComponentMapper<Health> healths = world.getMapper(Health.class);
        for (int member = 0; member < handles.length; member++) {
            healths.create(handles[member]).points = member;
        }
    }

    /** One {@code process()} settles the additions and the removals together. */
    @Override
    public void removeHealth() {
        ComponentMapper<Health> healths = world.getMapper(Health.class);
        for (int entity : handles) {
            healths.remove(entity);
        }
        world.process();
    }

    @Override
    public boolean hasHealth(int member) {
        return world.getMapper(Health.class).has(handles[member]);
    }

    @Override
    public LongSupplier healthReader(int[] members) {
        ComponentMapper<Health> healths = world.getMapper(Health.class);
        int[] entities = Arrays.stream(members).map(member -> handles[member]).toArray();
        return () -> {
            long sum = 0;
            for (int entity : entities) {
                sum += healths.get(entity).points;
            }
            return sum;
        };
    }

    @Override
    public void destroy() {
        for (int entity : handles) {
            world.delete(entity);
        }
        world.process();
    }

    @Override
    public long checksum() {
        IntBag entities = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
        long sum = 0;
        for (int i = 0; i < entities.size(); i++) {
            Position position = positions.get(entities.get(i));
            Velocity velocity = velocities.get(entities.get(i));
            sum += Crowd.checksum(position.x, position.y, velocity.x, velocity.y);
        }
        return sum;
    }
}
