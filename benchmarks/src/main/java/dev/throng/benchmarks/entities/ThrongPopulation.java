package dev.throng.benchmarks.entities;

import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/** Throng, with a prefab, generated accessors and an ordinary system. A step of movement is a whole tick. */
class ThrongPopulation implements Population {
    private static final Prefab MOVER = Prefab.of().with(Position_.TYPE).with(Velocity_.TYPE);

    final World world;
    private final Position_.Access positions;
    private final Velocity_.Access velocities;
    private long[] handles = {};

    private ThrongPopulation(int expected, WorldBuilder builder) {
        world = builder.build();
        world.reserve(MOVER, expected);
        positions = Position_.in(world);
        velocities = Velocity_.in(world);
    }

    static Population plain(int expected) {
        return new ThrongPopulation(expected, moving());
    }

    static Population withDenseHealth(int expected) {
        return new ThrongPopulation(expected, moving().storage(Health_.TYPE, Storage.DENSE));
    }

    static Population watched(int expected) {
        Watcher watcher = new Watcher();
        return new ThrongPopulation(expected, moving().systems(Watcher_.of(watcher))) {
            /** Spoilt if the watcher missed a change, or saw one twice. */
            @Override
            public long checksum() {
                return super.checksum() + watcher.changes - world.time().tick() * world.entityCount();
            }
        };
    }

    private static WorldBuilder moving() {
        return World.builder().workers(1).systems(Movement_.of(new Movement()));
    }

    private long spawn(Crowd crowd, int member) {
        long entity = world.spawn(MOVER);
        positions.set(entity, crowd.x[member], crowd.y[member]);
        velocities.set(entity, crowd.velocityX[member], crowd.velocityY[member]);
        return entity;
    }

    @Override
    public void spawn(Crowd crowd) {
        for (int member = 0; member < crowd.size; member++) {
            long entity = world.spawn(MOVER);
            positions.set(entity, crowd.x[member], crowd.y[member]);
            velocities.set(entity, crowd.velocityX[member], crowd.velocityY[member]);
        }
    }

    @Override
    public void spawnInBulk(Crowd crowd) {
        world.spawnMany(MOVER, crowd.size, cluster -> {
            // The world was empty, so a member's number is its row.
            int first = cluster.id() * Cluster.SIZE;
            int count = cluster.count();
            int position = cluster.offset(Position_.TYPE);
            int velocity = cluster.offset(Velocity_.TYPE);
            float[] x = cluster.write(Position_.X);
            float[] y = cluster.write(Position_.Y);
            float[] velocityX = cluster.write(Velocity_.X);
            float[] velocityY = cluster.write(Velocity_.Y);
            System.arraycopy(crowd.x, first, x, position, count);
            System.arraycopy(crowd.y, first, y, position, count);
            System.arraycopy(crowd.velocityX, first, velocityX, velocity, count);
            System.arraycopy(crowd.velocityY, first, velocityY, velocity, count);
        });
    }

    @Override
    public void enrol(Crowd crowd) {
        handles = new long[crowd.size];
        Arrays.setAll(handles, member -> spawn(crowd, member));
    }

    @Override
    public void replace(Crowd crowd, int[] members) {
        Arrays.stream(members).forEach(member -> world.destroy(handles[member]));
        Arrays.stream(members).forEach(member -> handles[member] = spawn(crowd, member));
    }

    @Override
    public void mark(int marker, int[] members) {
        add(
                List.of(Marker_A_.TYPE, Marker_B_.TYPE, Marker_C_.TYPE, Marker_D_.TYPE, Marker_E_.TYPE)
                        .get(marker),
                members);
    }

    @Override
    public void freeze(int[] members) {
        add(Frozen_.TYPE, members);
    }

    private void add(ComponentType<?> type, int[] members) {
        Arrays.stream(members).forEach(member -> world.add(handles[member], type));
    }

    @Override
    public Runnable movement() {
        return () -> world.tick(Crowd.STEP);
    }

    @Override
    public void addHealth() {
        Health_.Access healths = Health_.in(world);
        for (int member = 0; member < handles.length; member++) {
            healths.add(handles[member], member);
        }
    }

    @Override
    public void removeHealth() {
        Health_.Access healths = Health_.in(world);
        for (long entity : handles) {
            healths.remove(entity);
        }
    }

    @Override
    public boolean hasHealth(int member) {
        return world.has(handles[member], Health_.TYPE);
    }

    @Override
    public LongSupplier healthReader(int[] members) {
        Health_.Access healths = Health_.in(world);
        long[] entities =
                Arrays.stream(members).mapToLong(member -> handles[member]).toArray();
        return () -> {
            long sum = 0;
            for (long entity : entities) {
                sum += healths.points(entity);
            }
            return sum;
        };
    }

    @Override
    public void destroy() {
        for (long entity : handles) {
            world.destroy(entity);
        }
    }

    @Override
    public long checksum() {
        long[] sum = {0};
        world.query(QuerySpec.all())
                .forEach(entity -> sum[0] += Crowd.checksum(
                        positions.x(entity), positions.y(entity), velocities.x(entity), velocities.y(entity)));
        return sum[0];
    }

    @Override
    public void close() {
        world.close();
    }
}
