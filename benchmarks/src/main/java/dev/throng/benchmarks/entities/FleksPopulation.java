package dev.throng.benchmarks.entities;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityCreateContext;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.EntityBag;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kotlin.Unit;

/**
 * Fleks. Its idioms ({@code entity[Position]}, {@code it += Health(1)}, {@code family.forEach}) are inline Kotlin
 * functions, so this class spells out what they expand to, but looks each component's holder up only once.
 */
final class FleksPopulation implements Population {
    private static final class Type<T> extends ComponentType<T> {}

    private static final Type<Position> POSITION = new Type<>();
    private static final Type<Velocity> VELOCITY = new Type<>();
    private static final Type<Health> HEALTH = new Type<>();
    private static final Type<Object> FROZEN = new Type<>();
    private static final List<Type<Object>> MARKS =
            Stream.generate(Type<Object>::new).limit(MARKERS).toList();

    private static final class Position implements Component<Position> {
        float x;
        float y;

        Position(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public ComponentType<Position> type() {
            return POSITION;
        }
    }

    private record Velocity(float x, float y) implements Component<Velocity> {
        @Override
        public ComponentType<Velocity> type() {
            return VELOCITY;
        }
    }

    private record Health(int points) implements Component<Health> {
        @Override
        public ComponentType<Health> type() {
            return HEALTH;
        }
    }

    private final World world;
    private final ComponentsHolder<Position> positions;
    private final ComponentsHolder<Velocity> velocities;
    private final ComponentsHolder<Health> healths;
    private Entity[] handles = {};

    FleksPopulation(int expected) {
        world = WorldCfgKt.configureWorld(expected, configuration -> Unit.INSTANCE);
        positions = holder(world, POSITION, new Position[expected]);
        velocities = holder(world, VELOCITY, new Velocity[expected]);
        // Fleks would make this one on first use, so it starts empty and costs the other rows nothing.
        healths = holder(world, HEALTH, new Health[0]);
    }

    private static <T extends Component<T>> ComponentsHolder<T> holder(World world, Type<T> type, T[] components) {
        ComponentsHolder<T> holder = new ComponentsHolder<>(world, type, components);
        world.getComponentService().getHoldersBag().set(type.getId(), holder);
        return holder;
    }

    private static <T extends Component<T>> void add(
            EntityCreateContext context, Entity entity, ComponentsHolder<T> holder, T component) {
        context.getCompMasks().get(entity.getId()).set(component.type().getId());
        holder.set(entity, component);
    }

    private Entity spawn(Crowd crowd, int member) {
        return world.entity((context, entity) -> {
            add(context, entity, positions, new Position(crowd.x[member], crowd.y[member]));
            add(context, entity, velocities, new Velocity(crowd.velocityX[member], crowd.velocityY[member]));
            return Unit.INSTANCE;
        });
    }

    @Override
    public void spawn(Crowd crowd) {
        for (int member = 0; member < crowd.size; member++) {
            spawn(crowd, member);
        }
    }

    @Override
    public void enrol(Crowd crowd) {
        handles = new Entity[crowd.size];
        Arrays.setAll(handles, member -> spawn(crowd, member));
    }

    @Override
    public void replace(Crowd crowd, int[] members) {
        Arrays.stream(members).forEach(member -> world.minusAssign(handles[member]));
        Arrays.stream(members).forEach(member -> handles[member] = spawn(crowd, member));
    }

    @Override
    public void mark(int marker, int[] members) {
        tag(MARKS.get(marker), members);
    }

    @Override
    public void freeze(int[] members) {
        tag(FROZEN, members);
    }

    private void tag(Type<Object> tag, int[] members) {
        for (int member : members) {
            world.getEntityService().configure(handles[member], (context, entity) -> {
                context.plusAssign(entity, tag);
                return Unit.INSTANCE;
            });
        }
    }

    @Override
    public Runnable movement() {
        Family moving =
                world.family(new FamilyDefinition().all(POSITION, VELOCITY).none(FROZEN));
        return () -> {
            EntityBag entities = moving.getEntities();
            for (int i = 0, size = entities.getSize(); i < size; i++) {
                Entity entity = entities.get(i);
                Position position = positions.get(entity);
                Velocity velocity = velocities.get(entity);
                position.x += velocity.x() * Crowd.STEP;
                position.y += velocity.y() * Crowd.STEP;
            }
        };
    }

    @Override
    public void addHealth() {
        for (int member = 0; member < handles.length; member++) {
            Health health = new Health(member);
            world.getEntityService().configure(handles[member], (context, entity) -> {
                add(context, entity, healths, health);
                return Unit.INSTANCE;
            });
        }
    }

    @Override
    public void removeHealth() {
        for (Entity handle : handles) {
            world.getEntityService().configure(handle, (context, entity) -> {
                context.getCompMasks().get(entity.getId()).clear(HEALTH.getId());
                healths.minusAssign(entity);
                return Unit.INSTANCE;
            });
        }
    }

    @Override
    public boolean hasHealth(int member) {
        return world.has(handles[member], HEALTH);
    }

    @Override
    public LongSupplier healthReader(int[] members) {
        Entity[] entities =
                Arrays.stream(members).mapToObj(member -> handles[member]).toArray(Entity[]::new);
        return () -> {
            long sum = 0;
            for (Entity entity : entities) {
                sum += healths.get(entity).points();
            }
            return sum;
        };
    }

    @Override
    public void destroy() {
        for (Entity entity : handles) {
            world.minusAssign(entity);
        }
    }

    @Override
    public long checksum() {
        EntityBag entities = world.asEntityBag();
        long sum = 0;
        for (int i = 0; i < entities.getSize(); i++) {
            Position position = positions.get(entities.get(i));
            Velocity velocity = velocities.get(entities.get(i));
            sum += Crowd.checksum(position.x, position.y, velocity.x(), velocity.y());
        }
        return sum;
    }
}
