package dev.throng.benchmarks.soak;

import dev.throng.spatial.Hits;
import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Indexed;
import dev.throng.world.Once;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;
import dev.throng.world.Realms;
import dev.throng.world.Removed;
import dev.throng.world.Singleton;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;

/**
 * A world of steady size in which nothing lasts: entities, unique keys, strings, lists, timers, families and realms all
 * come and go, so whatever is kept for one of them after its end shows as growth.
 */
final class Pond {
    static final int SIDE = 1000;

    private static final int BIRTHS_PER_TICK = 10;
    private static final int LONGEST_LIFE = 600;
    private static final int PUDDLE_POPULATION = 50;

    @Component
    record Place(float x, float y) {}

    @Component
    record Fly(@Indexed(unique = true) long serial, String name, List<Integer> meals) {}

    @Component(storage = Storage.DENSE)
    record Life(int ticksLeft) {}

    @Component(storage = Storage.SPARSE)
    record Startled(int neighbours) {}

    @Event
    record Calm(@Entity long fly) {}

    @Singleton
    record Tally(long born, long died, int puddle) {}

    static WorldBuilder builder() {
        return World.builder()
                .space(SpaceSpec.at(Pond_Place_.X, Pond_Place_.Y).radius(2).published())
                .systems(Pond_.of(new Pond()));
    }

    @Once(phase = "early")
    void hatch(Pond_Tally_.Ref tally, RandomStream random, Commands commands) {
        for (int i = 0; i < BIRTHS_PER_TICK; i++) {
            tally.setBorn(tally.born() + 1);
            commands.spawn(
                    new Place(random.nextFloat(0, SIDE), random.nextFloat(0, SIDE)),
                    new Fly(tally.born(), "Fly " + tally.born(), List.of()),
                    new Life(random.nextInt(LONGEST_LIFE)));
        }
    }

    @Once(phase = "early", every = 20)
    void replacePuddle(World world) {
        Pond_Tally_.Ref tally = Pond_Tally_.in(world);
        Realms realms = world.realms();
        if (tally.puddle() != 0) {
            realms.drop(tally.puddle());
        }
        tally.setPuddle(realms.create());
        for (int i = 0; i < PUDDLE_POPULATION; i++) {
            world.spawnIn(tally.puddle(), Prefab.of(new Place(i, i)));
        }
    }

    @Each(parallel = true)
    void flit(Pond_Place_.Ref place, RandomStream random) {
        place.set(place.x() + random.nextFloat(-1, 1), place.y() + random.nextFloat(-1, 1));
    }

    @Each(parallel = true, slices = 100)
    void lookAround(long entity, Pond_Place_.View place, Space space, Hits near, Commands commands) {
        if (space.circle(place.x(), place.y(), 10, near) > 1) {
            Pond_Startled_.add(commands, entity, near.size() - 1);
        }
    }

    @Each
    @Added(Startled.class)
    void startle(long entity, Pond_Fly_.Ref fly, Time time, Commands commands) {
        fly.addToMeals((int) time.tick());
        long timer = commands.afterSeconds(0.5);
        Pond_Calm_.sendOn(commands, timer, entity);
        commands.setParent(timer, entity);
    }

    @Each
    void calm(Pond_Calm_.View calm, Commands commands) {
        Pond_Startled_.remove(commands, calm.fly());
    }

    @Each(slices = 10)
    void age(long entity, Pond_Life_.Ref life, Commands commands) {
        life.setTicksLeft(life.ticksLeft() - 10);
        if (life.ticksLeft() <= 0) {
            commands.destroy(entity);
        }
    }

    @Each(phase = "late")
    @Removed(Fly.class)
    void mourn(Pond_Tally_.Ref tally) {
        tally.setDied(tally.died() + 1);
    }
}
