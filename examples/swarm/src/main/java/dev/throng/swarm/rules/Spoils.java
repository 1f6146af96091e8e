package dev.throng.swarm.rules;

import dev.throng.game.collision.ContactBegan_;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.Changed;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Query;
import dev.throng.world.RandomStream;
import dev.throng.world.Removed;
import dev.throng.world.Space;
import dev.throng.world.Time;
import dev.throng.world.With;

/** Deaths, what they leave, and the end of the game. */
final class Spoils {
    private static final int MOST_NOVAS = 5;
    private static final float REVENGE = 14;

    @Each(phase = "late")
    @Changed(Health.class)
    void die(
            long entity,
            Health_.View health,
            Position_.View at,
            Body_.View body,
            Progress_.Ref progress,
            RandomStream random,
            Commands commands) {
        if (health.points() > 0) {
            return;
        }
        Kind kind = body.kind();
        if (kind == Kind.HERO) {
            end(progress, Progress.Stage.LOST);
            return;
        }
        commands.destroy(entity);
        progress.setKills(progress.kills() + 1);
        Kind.SPLAT.spawn(commands, at.x(), at.y());
        if (kind == Kind.HIVE) {
            Kind.NOVA.spawn(commands, at.x(), at.y());
            Kind.HEART.spawn(commands, at.x() - 0.5f, at.y());
            Kind.CHARGE.spawn(commands, at.x() + 0.5f, at.y());
        } else if (kind == Kind.BEETLE && random.chance(0.7)) {
            (random.chance(0.6) ? Kind.HEART : Kind.CHARGE).spawn(commands, at.x(), at.y());
        } else if (random.chance(0.06 * kind.health)) {
            Kind.GEM.spawn(commands, at.x(), at.y());
        }
    }

    /** A hive's bugs come for whoever destroyed it. */
    @Each
    @Removed(Hive.class)
    void avenge(
            long hive,
            Progress_.Ref progress,
            Position_.Reader positions,
            @With(Hive.class) Query hives,
            Space space,
            Filter filter,
            Hits near,
            Commands commands) {
        long hero = progress.hero();
        space.circle(
                positions.x(hero), positions.y(hero), REVENGE, filter.reset().layers(Layers.BUGS), near);
        for (int i = 0; i < near.size(); i++) {
            Hunting_.add(commands, near.entity(i));
        }
        if (hives.count() == 0) {
            end(progress, Progress.Stage.WON);
        }
    }

    /** The hero is on the lowest layer, and so comes first in a contact. */
    @Each
    void collect(
            ContactBegan_.View contact,
            Progress_.Ref progress,
            Body_.Reader bodies,
            Health_.Writer health,
            Commands commands) {
        if (!contact.trigger() || commands.isDoomed(contact.second()) || progress.stage() == Progress.Stage.LOST) {
            return;
        }
        commands.destroy(contact.second());
        long hero = contact.first();
        switch (bodies.kind(contact.second())) {
            case HEART -> health.setPoints(hero, Math.min(Kind.HERO.health, health.points(hero) + 15));
            case CHARGE -> progress.setNovas(Math.min(MOST_NOVAS, progress.novas() + 1));
            default -> progress.setGems(progress.gems() + 1);
        }
        if (progress.gems() >= Progress.gemsToLeave(progress.level())) {
            progress.setGems(0);
            progress.setLevel(progress.level() + 1);
        }
    }

    @Each(phase = "late", parallel = true)
    void fade(long entity, Fading_.Ref fading, Time time, Commands commands) {
        fading.setSecondsLeft(fading.secondsLeft() - time.step());
        if (fading.secondsLeft() <= 0) {
            commands.destroy(entity);
        }
    }

    private static void end(Progress_.Ref progress, Progress.Stage stage) {
        if (progress.stage() == Progress.Stage.PLAYING) {
            progress.setStage(stage);
        }
    }
}
