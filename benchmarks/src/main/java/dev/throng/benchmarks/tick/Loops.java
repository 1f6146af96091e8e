package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.world.World;
import dev.throng.world.runtime.SystemSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The same systems over a world's columns, and over a list of plain objects with no library at all. */
final class Loops {
    private Loops() {}

    static Trial inWorld(int count, int ticks, List<SystemSpec> systems) {
        Boxes boxes = new Boxes(count);
        World world = World.builder().systems(systems).build();
        long[] entities = new long[count];
        Arrays.setAll(
                entities,
                i -> world.spawn(
                        new Position(boxes.crowd.x[i], boxes.crowd.y[i]),
                        new Velocity(boxes.velocityX[i], boxes.velocityY[i])));
        return new Trial() {
            @Override
            public long run() {
                for (int tick = 0; tick < ticks; tick++) {
                    world.tick(1);
                }
                return world.time().tick();
            }

            @Override
            public long checksum(long result) {
                return LongStream.of(entities)
                        .mapToObj(entity -> world.get(entity, Position_.TYPE))
                        .mapToLong(p -> term(p.x(), p.y()))
                        .sum();
            }

            @Override
            public void close() {
                world.close();
            }
        };
    }

    static Trial overObjects(int count, int passes, Consumer<Steering.Boid> system) {
        Boxes boxes = new Boxes(count);
        Steering.Boid[] boids = new Steering.Boid[count];
        for (int i = 0; i < count; i++) {
            boids[i] = new Steering.Boid();
            boids[i].x = boxes.crowd.x[i];
            boids[i].y = boxes.crowd.y[i];
            boids[i].vx = boxes.velocityX[i];
            boids[i].vy = boxes.velocityY[i];
        }
        return new Trial() {
            @Override
            public long run() {
                for (int pass = 0; pass < passes; pass++) {
                    for (Steering.Boid boid : boids) {
                        system.accept(boid);
                    }
                }
                return passes;
            }

            @Override
            public long checksum(long result) {
                return Stream.of(boids).mapToLong(boid -> term(boid.x, boid.y)).sum();
            }
        };
    }

    static void drift(Steering.Boid boid) {
        boid.x += boid.vx;
        boid.y += boid.vy;
    }

    private static long term(float x, float y) {
        return 31L * Float.floatToIntBits(x) + Float.floatToIntBits(y);
    }
}
