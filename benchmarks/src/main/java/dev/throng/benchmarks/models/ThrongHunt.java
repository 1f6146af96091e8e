package dev.throng.benchmarks.models;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Link;
import dev.throng.world.Prefab;
import dev.throng.world.Via;
import dev.throng.world.World;
import java.util.Arrays;
import java.util.List;

/** Hunters who either note where their prey is, or change prey and lose it. A run is a whole tick. */
final class ThrongHunt implements Trial {
    @Component
    record Spot(float x, float y) {}

    @Component
    record Hunts(@Link long prey) {}

    @Component
    record Seen(float x, float y) {}

    private static final Prefab PREY = Prefab.of(new Spot(0, 0));

    private final HuntScript script;
    private final World world;
    private final ThrongHunt_Spot_.Access spots;
    private final ThrongHunt_Hunts_.Access hunts;
    private final long[] prey;
    private final long[] hunters;

    // The entities of the next tick's script.
    private final long[] retargeting;
    private final long[] newTargets;
    private final long[] dying;
    private int dead;

    ThrongHunt(int count, boolean follows) {
        int changes = follows ? 0 : count / 100;
        script = new HuntScript(count, changes);
        retargeting = new long[changes];
        newTargets = new long[changes];
        dying = new long[changes];
        world = World.builder()
                .workers(1)
                .systems(follows ? ThrongHunt_.of(this) : List.of())
                .build();
        spots = ThrongHunt_Spot_.in(world);
        hunts = ThrongHunt_Hunts_.in(world);
        prey = new long[count];
        hunters = new long[count];
        Arrays.setAll(prey, this::spawnPrey);
        Arrays.setAll(hunters, hunter -> world.spawn(new Hunts(prey[script.anyone()]), new Seen(0, 0)));
    }

    private long spawnPrey(int number) {
        long entity = world.spawn(PREY);
        spots.set(entity, number, number % 7);
        return entity;
    }

    @Each
    void look(ThrongHunt_Seen_.Ref seen, @Via(Hunts.class) ThrongHunt_Spot_.View prey) {
        seen.set(prey.x(), prey.y());
    }

    /** Replaces the dead, and looks up the entities of the next tick. */
    @Override
    public void reset() {
        for (int i = 0; i < dead; i++) {
            prey[script.dying[i]] = spawnPrey(script.dying[i]);
        }

        script.draw();
        for (int i = 0; i < dying.length; i++) {
            retargeting[i] = hunters[script.retargeting[i]];
            newTargets[i] = prey[script.newTargets[i]];
            dying[i] = prey[script.dying[i]];
        }
    }

    @Override
    public long run() {
        for (int i = 0; i < retargeting.length; i++) {
            hunts.setPrey(retargeting[i], newTargets[i]);
        }
        for (long victim : dying) {
            world.destroy(victim);
        }
        world.tick(1);
        dead = dying.length;
        return dead;
    }

    @Override
    public long checksum(long result) {
        long sum = 0;
        for (int i = 0; i < hunters.length; i++) {
            Seen seen = world.get(hunters[i], ThrongHunt_Seen_.TYPE);
            long target = hunts.prey(hunters[i]);
            sum += LinkRows.checksum(i, seen.x(), seen.y());
            sum += target == Entity.NONE ? 0 : LinkRows.checksum(i, spots.x(target), spots.y(target));
        }
        return sum;
    }

    @Override
    public void close() {
        world.close();
    }
}
