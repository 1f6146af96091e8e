package dev.throng.benchmarks.entities;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/** Dominion, with prepared compositions and modifiers, and queries that leave out the entity. It grows by chunks. */
final class DominionPopulation implements Population {
    static final class Position {
        float x;
        float y;

        Position(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    record Velocity(float x, float y) {}

    record Health(int points) {}

    record Frozen() {}

    record A() {}

    record B() {}

    record C() {}

    record D() {}

    record E() {}

    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private final Dominion world = Dominion.create();
    private final Composition.Of2<Position, Velocity> mover =
            world.composition().of(Position.class, Velocity.class);
    private final Composition.ByAdding1AndRemoving<Health> addingHealth =
            world.composition().byAdding1AndRemoving(Health.class);
    private final Composition.ByRemoving removingHealth = world.composition().byRemoving(Health.class);
    private Entity[] handles = {};

    private Entity spawn(Crowd crowd, int member) {
        return world.createPreparedEntity(mover.withValue(
                new Position(crowd.x[member], crowd.y[member]),
                new Velocity(crowd.velocityX[member], crowd.velocityY[member])));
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
        Arrays.stream(members).forEach(member -> world.deleteEntity(handles[member]));
        Arrays.stream(members).forEach(member -> handles[member] = spawn(crowd, member));
    }

    @Override
    public void mark(int marker, int[] members) {
        add(List.of(new A(), new B(), new C(), new D(), new E()).get(marker), members);
    }

    @Override
    public void freeze(int[] members) {
        add(new Frozen(), members);
    }

    private void add(Object component, int[] members) {
        Arrays.stream(members).forEach(member -> handles[member].add(component));
    }

    @Override
    public Runnable movement() {
        Results<Results.With2<Position, Velocity>> moving =
                world.findCompositionsWith(Position.class, Velocity.class).without(Frozen.class);
        return () -> {
            for (Results.With2<Position, Velocity> found : moving) {
                Position position = found.comp1();
                Velocity velocity = found.comp2();
                position.x += velocity.x() * Crowd.STEP;
                position.y += velocity.y() * Crowd.STEP;
            }
        };
    }

    @Override
    public void addHealth() {
        for (int member = 0; member < handles.length; member++) {
            world.modifyEntity(addingHealth.withValue(handles[member], new Health(member)));
        }
    }

    @Override
    public void removeHealth() {
        for (Entity entity : handles) {
            world.modifyEntity(removingHealth.withValue(entity));
        }
    }

    @Override
    public boolean hasHealth(int member) {
        return handles[member].has(Health.class);
    }

    @Override
    public LongSupplier healthReader(int[] members) {
        Entity[] entities =
                Arrays.stream(members).mapToObj(member -> handles[member]).toArray(Entity[]::new);
        return () -> {
            long sum = 0;
            for (Entity entity : entities) {
                sum += entity.get(Health.class).points();
            }
            return sum;
        };
    }

    @Override
    public void destroy() {
        for (Entity entity : handles) {
            world.deleteEntity(entity);
        }
    }

    @Override
    public long checksum() {
        return world.findCompositionsWith(Position.class, Velocity.class).stream()
                .mapToLong(found -> Crowd.checksum(
                        found.comp1().x,
                        found.comp1().y,
                        found.comp2().x(),
                        found.comp2().y()))
                .sum();
    }

    @Override
    public void close() {
        world.close();
    }
}
