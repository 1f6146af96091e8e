package dev.throng.benchmarks.clutter;

import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Kernel;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.Region;
import dev.throng.spatial.Structure;
import dev.throng.world.Changed;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Indexed;
import dev.throng.world.Once;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.Without;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Runs every structure, shape, storage and kind of query for a while. The JIT has then seen many classes and branches
 * at each of the engine's call sites, as it has in a game, and cannot compile for one benchmark alone.
 */
public final class Clutter {
    @Component(interpolated = true)
    record Near(float x, float y) {}

    @Component
    record Far(double x, double y, double radius) {}

    @Component(storage = Storage.DENSE)
    record Mood(int level, String name) {}

    @Component(storage = Storage.SPARSE)
    record Rare(@Indexed long value) {}

    @Component
    record Marked() {}

    private static final int ENTITIES = 600;
    private static final int TICKS = 40;
    private static final int SIDE = 200;
    private static final List<LongPredicate> PREDICATES =
            List.of(entity -> entity % 2 == 0, entity -> entity % 3 == 0, entity -> entity % 5 != 0);

    public static void run(Kernel kernel) {
        for (Structure structure : Structure.values()) {
            SpaceSpec near = SpaceSpec.at(Clutter_Near_.X, Clutter_Near_.Y);
            SpaceSpec far = SpaceSpec.at(Clutter_Far_.X, Clutter_Far_.Y).radius(Clutter_Far_.RADIUS);
            for (SpaceSpec space :
                    List.of(near, near.halfSize(2), near.radius(2).staticWhen(Clutter_Marked_.TYPE), far)) {
                play(World.builder().kernel(kernel).space(space.tuned(spec -> spec.structure(structure))));
            }
        }
    }

    private static void play(WorldBuilder builder) {
        RandomStream random = new RandomStream(1);
        try (World world = builder.systems(Clutter_.of(new Clutter())).build()) {
            for (int i = 0; i < ENTITIES; i++) {
                float x = random.nextFloat(0, SIDE);
                float y = random.nextFloat(0, SIDE);
                world.spawn(new Near(x, y), new Far(x, y, 1 + i % 4), new Mood(i, "calm"));
            }
            for (int tick = 0; tick < TICKS; tick++) {
                world.tick(1);
            }
        }
    }

    @Each(parallel = true)
    @Without(Marked.class)
    void drift(Clutter_Near_.Ref near, Clutter_Far_.Ref far, RandomStream random) {
        near.setX((near.x() + random.nextFloat(0, 3)) % SIDE);
        far.setY((far.y() + random.nextFloat(0, 3)) % SIDE);
    }

    @Each(slices = 4)
    void ask(
            long self,
            Clutter_Near_.View at,
            Clutter_Mood_.Ref mood,
            Space space,
            Filter filter,
            Region region,
            Hits hits,
            RandomStream random) {
        Filter some = random.chance(0.5)
                ? null
                : filter.reset().except(self).where(PREDICATES.get(random.nextInt(PREDICATES.size())));
        mood.setLevel(
                switch (random.nextInt(7)) {
                    case 0 -> space.box(at.x() - 9, at.y() - 9, at.x() + 9, at.y() + 9, some, hits);
                    case 1 -> space.circle(at.x(), at.y(), 9, some, hits);
                    case 2 -> space.nearest(at.x(), at.y(), 3, 40, some, hits);
                    case 3 -> space.ray(at.x(), at.y(), 1, 2, 40, some, hits) ? 1 : 0;
                    case 4 -> space.find(region.sector(at.x(), at.y(), 12, 1, 0, 1), some, hits);
                    case 5 -> space.find(region.ring(at.x(), at.y(), 4, 9), some, hits);
                    default -> space.count(region.rotatedBox(at.x(), at.y(), 9, 3, 1), some);
                });
    }

    @Each
    @Changed(Mood.class)
    void churn(long self, Clutter_Far_.Reader far, Clutter_Mood_.Reader moods, Commands commands, RandomStream random) {
        switch (random.nextInt(8)) {
            case 0 -> Clutter_Rare_.set(commands, self, moods.level(self));
            case 1 -> Clutter_Rare_.remove(commands, self);
            case 2 -> Clutter_Marked_.add(commands, self);
            case 3 -> Clutter_Marked_.remove(commands, self);
            case 4 -> Clutter_Far_.remove(commands, self);
            case 5 -> Clutter_Far_.add(commands, self, random.nextFloat(0, SIDE), 0, 1);
            case 6 -> {
                commands.destroy(self);
                commands.spawn(
                        new Near(random.nextFloat(0, SIDE), random.nextFloat(0, SIDE)),
                        new Mood(far.has(self) ? (int) far.x(self) : 0, "new"));
            }
            default -> commands.setEnabled(self, Clutter_Rare_.TYPE, false);
        }
    }

    @Once
    void meet(Space space, Pairs pairs) {
        space.pairs(pairs);
        space.pairsWithin(3, pairs);
    }
}
