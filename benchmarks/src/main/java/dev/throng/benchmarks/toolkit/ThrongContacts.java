package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.game.collision.Collider;
import dev.throng.game.collision.Collider_;
import dev.throng.game.collision.Collisions;
import dev.throng.game.collision.ContactBegan_;
import dev.throng.game.collision.ContactStayed_;
import dev.throng.spatial.Kernel;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;

/** A whole tick, in which systems move the circles and read the event of every contact. Each has a radius of its own. */
final class ThrongContacts implements Trial {
    @Component
    record Disc(float x, float y, float radius) {}

    @Component
    record Drift(float x, float y) {}

    private final float side;
    private final World world;
    private long sum;

    ThrongContacts(Circles circles) {
        side = circles.side;
        SpaceSpec discs = SpaceSpec.at(ThrongContacts_Disc_.X, ThrongContacts_Disc_.Y)
                .radius(ThrongContacts_Disc_.RADIUS)
                .members(QuerySpec.all().with(Collider_.TYPE));
        world = World.builder()
                .workers(1)
                .kernel(Kernel.valueOf(KernelChoice.current().name()))
                .with(Collisions.among(discs).phase(World.UPDATE))
                .systems(ThrongContacts_.of(this))
                .build();
        for (int i = 0; i < circles.count; i++) {
            world.spawn(
                    new Disc(circles.x[i], circles.y[i], Circles.RADIUS),
                    new Drift(circles.stepX[i], circles.stepY[i]),
                    Collider.solid());
        }
    }

    @Each(phase = "early")
    void move(ThrongContacts_Disc_.Ref disc, ThrongContacts_Drift_.Ref drift) {
        drift.set(Circles.bounce(disc.x(), drift.x(), side), Circles.bounce(disc.y(), drift.y(), side));
        disc.setX(disc.x() + drift.x());
        disc.setY(disc.y() + drift.y());
    }

    @Each(phase = "late")
    void began(ContactBegan_.View contact) {
        sum += Circles.weigh(contact.depth(), contact.normalX());
    }

    @Each(phase = "late")
    void stayed(ContactStayed_.View contact) {
        sum += Circles.weigh(contact.depth(), contact.normalX());
    }

    @Override
    public long run() {
        sum = 0;
        world.tick(1);
        return sum;
    }

    @Override
    public void close() {
        world.close();
    }
}
