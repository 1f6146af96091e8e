package dev.throng.world.model;

import dev.throng.world.AnyOf;
import dev.throng.world.Cluster;
import dev.throng.world.Each;
import dev.throng.world.Hierarchy;
import dev.throng.world.Time;
import dev.throng.world.Without;
import dev.throng.world.Writes;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Team_;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Systems that write in place, in each way that there is, and what each should do to the naive world. */
final class Writers {
    private static int roll(long entity, long tick) {
        return (int) ((entity * 31 + tick * tick) % 11);
    }

    @Each(parallel = true)
    @Without(Frozen.class)
    static void cursors(long entity, Health_.Ref health, Purse_.@Nullable Ref purse, Time time) {
        if (roll(entity, time.tick()) < 3) {
            health.setPoints(roll(entity, time.tick()));
            if (purse != null) {
                purse.setGold(-purse.gold());
            }
        }
    }

    static void cursors(NaiveWorld naive) {
        for (long entity :
                Selection.ALL.with(Health_.TYPE).without(Frozen_.TYPE).in(naive)) {
            if (roll(entity, naive.tick) < 3) {
                naive.set(entity, new Health(roll(entity, naive.tick)));
                if (naive.beings.get(entity).isActive(Purse_.TYPE)) {
                    naive.set(entity, new Purse(-naive.get(entity, Purse.class).gold()));
                }
            }
        }
    }

    @Each(every = 2)
    @AnyOf({Frozen.class, Position.class})
    static void writer(long entity, Link_.Ref link, Team_.Writer teams, Hierarchy hierarchy, Time time) {
        if (roll(entity, time.tick()) == 0) {
            link.addToOthers(entity);
        }
        if (teams.has(hierarchy.parent(entity))) {
            teams.setName(hierarchy.parent(entity), "t" + time.tick() % 3);
        }
    }

    static void writer(NaiveWorld naive) {
        Selection selection = Selection.ALL.with(Link_.TYPE).anyOf(Frozen_.TYPE, Position_.TYPE);
        for (long entity : naive.tick % 2 == 0 ? selection.in(naive) : List.<Long>of()) {
            Link link = naive.get(entity, Link.class);
            if (roll(entity, naive.tick) == 0) {
                naive.set(
                        entity,
                        new Link(
                                link.target(),
                                Stream.concat(link.others().stream(), Stream.of(entity))
                                        .toList()));
            }
            if (naive.has(naive.beings.get(entity).parent, Team_.TYPE)) {
                naive.set(naive.beings.get(entity).parent, new Team("t" + naive.tick % 3));
            }
        }
    }

    @Each(parallel = true)
    @Writes(value = Purse.class, optional = Health.class)
    static void columns(Cluster cluster, Time time) {
        long[] gold = cluster.write(Purse_.GOLD);
        for (long left = cluster.matched(); left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            if (roll(cluster.entity(slot), time.tick()) % 4 == 2) {
                gold[cluster.offset(Purse_.TYPE) + slot] ^= 1;
                if ((cluster.enabled(Health_.TYPE) & (1L << slot)) != 0) {
                    cluster.setLong(slot, Health_.POINTS, 1);
                }
            }
        }
    }

    static void columns(NaiveWorld naive) {
        for (long entity : Selection.ALL.with(Purse_.TYPE).in(naive)) {
            if (roll(entity, naive.tick) % 4 == 2) {
                naive.set(entity, new Purse(naive.get(entity, Purse.class).gold() ^ 1));
                if (naive.beings.get(entity).isActive(Health_.TYPE)) {
                    naive.set(entity, new Health(1));
                }
            }
        }
    }
}
