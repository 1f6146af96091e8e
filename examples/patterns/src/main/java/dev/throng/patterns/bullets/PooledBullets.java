package dev.throng.patterns.bullets;

import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.Singleton;
import dev.throng.world.World;

@Component
record Gun(int shotsPerTick, int range) {}

@Component
record Bullet(int ticksLeft) {}

@Singleton
record Tally(int fired, int jammed) {}

/**
 * Pooled bullets: a bounded world is the pool. Spawning takes a free slot and destroying returns it, with no garbage and
 * nothing to reset, and the handle of a spent bullet never reaches the next one in its slot.
 */
public final class PooledBullets {
    private static final Prefab BULLET = Prefab.of(new Bullet(0));

    /** The shots that got a bullet, those that found the pool empty, and the bullets still in the air. */
    public record Result(int fired, int jammed, int flying) {}

    @Each(phase = "early")
    void fly(long entity, Bullet_.Ref bullet, Commands commands) {
        bullet.setTicksLeft(bullet.ticksLeft() - 1);
        if (bullet.ticksLeft() == 0) {
            commands.destroy(entity);
        }
    }

    @Each
    void fire(Gun_.View gun, Tally_.Ref tally, Commands commands) {
        for (int shot = 0; shot < gun.shotsPerTick(); shot++) {
            long bullet = commands.trySpawn(BULLET);
            if (bullet == Entity.NONE) {
                tally.setJammed(tally.jammed() + 1);
            } else {
                Bullet_.set(commands, bullet, gun.range());
                tally.setFired(tally.fired() + 1);
            }
        }
    }

    /** Fires a gun for some ticks. Each bullet flies for {@code range} ticks. */
    public static Result run(int poolSize, int shotsPerTick, int range, int ticks) {
        try (World world = World.builder()
                .capacity(poolSize + 1)
                .systems(PooledBullets_.of(new PooledBullets()))
                .build()) {
            world.spawn(new Gun(shotsPerTick, range));
            for (int tick = 0; tick < ticks; tick++) {
                world.tick(1);
            }
            Tally tally = world.singleton(Tally_.TYPE);
            return new Result(tally.fired(), tally.jammed(), world.count(Bullet_.TYPE));
        }
    }

    public static void main(String[] arguments) {
        System.out.println(run(500, 20, 30, 600));
    }
}
