package dev.throng.cluster.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.cluster.Atlas;
import dev.throng.cluster.Drove;
import dev.throng.cluster.Drove.Bell;
import dev.throng.cluster.Drove.Gift;
import dev.throng.cluster.Drove.Purse;
import dev.throng.cluster.Drove.Spot;
import dev.throng.cluster.Drove_Bell_;
import dev.throng.cluster.Drove_Purse_;
import dev.throng.cluster.Drove_Spot_;
import dev.throng.cluster.Ghost_;
import dev.throng.cluster.GlobalId;
import dev.throng.cluster.GlobalId_;
import dev.throng.cluster.Mail;
import dev.throng.cluster.Tiling;
import dev.throng.cluster.Travel;
import dev.throng.cluster.Travel_;
import dev.throng.cluster.ZoneStatus;
import dev.throng.cluster.wire.Message;
import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.store.Store;
import dev.throng.world.Component;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Indexed;
import dev.throng.world.Link;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BordersTest {
    private static final int BARN = 4;

    @Component
    record Brand(@Indexed(unique = true) String mark) {}

    @Component
    @SuppressWarnings("ArrayRecordComponent")
    record Load(byte[] bytes) {}

    @Component
    record Tows(@Link long load) {}

    private static Atlas atlas(Tiling tiling) {
        return Atlas.of("empty", zone -> Drove.bare().types(BordersTest_Brand_.TYPE))
                .tiled(tiling)
                .withZones("barn")
                .saving(Store::everyTick);
    }

    private final Simulation cluster = new Simulation(atlas(Drove.tiling().slack(1)));
    private final World west = cluster.world(0);
    private final World east = cluster.world(1);

    @AfterEach
    void close() {
        cluster.close();
    }

    private static long only(World world, ComponentType<?> type) {
        return world.query(QuerySpec.all().with(type).without(Ghost_.TYPE)).single();
    }

    private long idOf(long entityInWest) {
        cluster.step();
        return west.get(entityInWest, GlobalId_.TYPE).value();
    }

    @Test
    void aQueryInAnyTileFindsWhatOneWorldWould() {
        Random random = new Random(1);
        List<Spot> all = Stream.generate(() -> new Spot(random.nextFloat(Drove.SIDE), random.nextFloat(Drove.SIDE)))
                .limit(1500)
                .toList();
        all.forEach(west::spawn);
        cluster.settle();
        Hits hits = new Hits();
        List<Spot> owned = new ArrayList<>();
        for (int zone = 0; zone < BARN; zone++) {
            World world = cluster.world(zone);
            world.query(QuerySpec.all().with(Drove_Spot_.TYPE).without(Ghost_.TYPE))
                    .forEach(entity -> {
                        Spot at = world.get(entity, Drove_Spot_.TYPE);
                        owned.add(at);
                        assertThat(world.space().circle(at.x(), at.y(), Drove.REACH, hits))
                                .isEqualTo(all.stream()
                                        .filter(other ->
                                                Math.hypot(other.x() - at.x(), other.y() - at.y()) <= Drove.REACH)
                                        .count());
                    });
        }
        assertThat(new HashSet<>(owned)).hasSameSizeAs(owned).isEqualTo(new HashSet<>(all));
    }

    @Test
    void aGhostFollowsInOneStepKeepsItsHandleAndGoesWhenItsZoneFallsSilent() {
        long sheep = west.spawn(new Spot(48, 10), GlobalId.NEW);
        cluster.steps(3);
        long ghost = east.query(QuerySpec.all().with(Ghost_.TYPE)).single();
        assertThat(east.get(ghost, Ghost_.TYPE).original()).isEqualTo(idOf(sheep));

        west.set(sheep, new Spot(50.5f, 11));
        cluster.steps(2);
        assertThat(east.get(ghost, Drove_Spot_.TYPE)).isEqualTo(new Spot(50.5f, 11));
        assertThat(west.isAlive(sheep)).as("within the slack").isTrue();

        cluster.network = message -> false;
        cluster.steps(39);
        assertThat(east.isAlive(ghost)).isTrue();
        cluster.step();
        assertThat(east.isAlive(ghost)).isFalse();
    }

    private static Set<Spot> ghostsIn(World world) {
        Set<Spot> spots = new HashSet<>();
        world.query(QuerySpec.all().with(Ghost_.TYPE)).forEach(ghost -> spots.add(world.get(ghost, Drove_Spot_.TYPE)));
        return spots;
    }

    @Test
    void aCrowdedBorderShowsEveryGhostAndOnlyWholePictures() {
        Set<Spot> crowd = new HashSet<>();
        for (int i = 0; i < 50_000; i++) {
            crowd.add(new Spot(46 + i % 250 / 100f, i / 2500f));
        }
        crowd.forEach(west::spawn);
        cluster.steps(3);
        assertThat(ghostsIn(east).equals(crowd)).isTrue();
        assertThat(cluster.underWay)
                .filteredOn(Message.PicturePart.class::isInstance)
                .map(Message.PicturePart.class::cast)
                .anyMatch(part -> part.parts() > 2)
                .allMatch(part -> part.bytes().length <= Message.LARGEST);

        Spot late = new Spot(45, 30);
        west.spawn(late);
        cluster.network = message -> !(message instanceof Message.PicturePart part && part.part() == 1);
        cluster.steps(3);
        assertThat(ghostsIn(east).equals(crowd)).isTrue();

        cluster.network = message -> true;
        cluster.steps(12);
        crowd.add(late);
        assertThat(ghostsIn(east).equals(crowd)).isTrue();
    }

    @Test
    void aGhostLargerThanAMessageArrivesAndPicturesWaitForASlowNeighbour() {
        try (Simulation heavy = new Simulation(atlas(
                Tiling.over(Drove_Spot_.X, Drove_Spot_.Y, 100, 100).grid(2, 1).ghosts(5, BordersTest_Load_.TYPE)))) {
            byte[] bytes = new byte[Neighbour.WINDOW_BYTES / 2];
            new Random(1).nextBytes(bytes);
            heavy.world(0).spawn(new Spot(48, 10), new Load(bytes));
            heavy.steps(3);
            World seeing = heavy.world(1);
            long ghost = seeing.query(QuerySpec.all().with(Ghost_.TYPE)).single();
            assertThat(seeing.get(ghost, BordersTest_Load_.TYPE).bytes()).isEqualTo(bytes);

            List<Message> queued = new ArrayList<>();
            heavy.network =
                    message -> !(message instanceof Message.PicturePart part && part.from() == 0 && queued.add(part));
            heavy.steps(8);
            assertThat(queued)
                    .filteredOn(part -> ((Message.PicturePart) part).part() == 0)
                    .hasSizeBetween(1, 2);
        }
    }

    @Test
    void aReferenceToOneWhoStaysIsCleared() {
        east.spawnMany(Prefab.of(new Purse(List.of())), 10, new LongList());
        long stranger = west.spawn(new Spot(1, 1));
        long sheep = west.spawn(new Spot(70, 10));
        west.setParent(west.spawn(new Bell(1, sheep, stranger)), sheep);
        cluster.settle();
        assertThat(east.get(only(east, Drove_Bell_.TYPE), Drove_Bell_.TYPE))
                .isEqualTo(new Bell(1, only(east, Drove_Spot_.TYPE), Entity.NONE));
    }

    @Test
    void mailFollowsATravellerUntilItDiesAndThenNothingIsLeftOfIt() {
        long sheep = west.spawn(new Purse(List.of()), GlobalId.NEW);
        long id = idOf(sheep);
        west.add(sheep, new Travel("1-0"));
        cluster.settle();
        east.add(only(east, Drove_Purse_.TYPE), new Travel("barn"));
        cluster.steps(700);
        assertThat(east.count(ZoneState_Whereabouts_.TYPE)).isZero();
        cluster.world(3).spawn(Mail.to(id, new Gift(Entity.NONE, 7)));
        cluster.settle();
        World barn = cluster.world(BARN);
        assertThat(Drove.values(barn, Drove_Purse_.TYPE)).containsExactly(new Purse(List.of(7L)));
        assertThat(barn.count(Travel_.TYPE)).isZero();

        barn.destroy(only(barn, Drove_Purse_.TYPE));
        cluster.world(3).spawn(Mail.to(id, new Gift(Entity.NONE, 8)));
        cluster.settle();
        assertThat(cluster.statuses().mapToLong(ZoneStatus::undelivered).sum()).isOne();
        assertThat(cluster.zones).allMatch(zone -> zone.world().count(ZoneState_Whereabouts_.TYPE) == 0);
    }

    @Test
    void anIdFromATickThatWasLostIsNotGivenAgain() {
        try (Simulation lazy = new Simulation(atlas(Drove.tiling()).saving(Store::onDemand))) {
            Set<GlobalId> ids = new HashSet<>();
            for (int run = 0; run < 3; run++) {
                lazy.step();
                long entity = lazy.world(0).spawn(GlobalId.NEW);
                lazy.step();
                ids.add(lazy.world(0).get(entity, GlobalId_.TYPE));
                lazy.open(0);
            }
            assertThat(ids).hasSize(3);
            lazy.world(0).spawn(new Spot(90, 10));
            lazy.settle();
            assertThat(lazy.zones[1].status().arrivals())
                    .as("a crossing forces a record")
                    .isOne();
        }
    }

    @Test
    void anArrivalThatIsRefusedIsHeldWhileOthersPass() {
        long rival = east.spawn(new Brand("X"));
        west.spawn(new Spot(70, 10), new Brand("X"));
        west.spawn(new Spot(71, 10));
        cluster.settle();
        assertThat(cluster.zones[1].status())
                .matches(status -> status.held() == 1
                        && status.arrivals() == 1
                        && status.problem().contains("Brand.mark is unique"));

        east.destroy(rival);
        cluster.steps(60);
        assertThat(east.get(only(east, BordersTest_Brand_.TYPE), Drove_Spot_.TYPE))
                .isEqualTo(new Spot(70, 10));
        assertThat(cluster.zones[1].status().held()).isZero();
    }

    @Test
    void whatCannotLeaveStaysAndIsReported() {
        long lost = west.spawn(new Travel("attic"));
        cluster.step();
        assertThat(cluster.zones[0].status().problem()).contains("no zone \"attic\"");
        long huge = west.spawn(new Spot(70, 10), new Load(new byte[Message.LARGEST]));
        cluster.step();
        assertThat(cluster.zones[0].status().problem()).contains("the limit is " + Message.LARGEST);
        assertThat(List.of(lost, huge)).allMatch(west::isAlive);
    }

    @Test
    void theOutboxToAZoneThatIsDownIsBounded() {
        cluster.network = message -> message.zone() != 1;
        west.spawnMany(Prefab.of(new Spot(70, 10), new Load(new byte[1 << 18])), 40, new LongList());
        cluster.steps(5);
        assertThat(cluster.zones[0].status())
                .matches(status -> status.outbox() == ZoneLink.OUTBOX_BYTES >> 18 && status.entities() == 8);

        cluster.network = message -> true;
        cluster.settle();
        assertThat(east.count(BordersTest_Load_.TYPE)).isEqualTo(40);
    }

    @Test
    void aZoneThatWasRestoredAloneKeepsItsLetters() {
        MemoryMedium backup = cluster.media[0].copy();
        west.spawnMany(Prefab.of(new Spot(70, 10)), 2, new LongList());
        cluster.settle();
        cluster.media[0].supersede();
        cluster.media[0] = backup;
        cluster.open(0);
        cluster.world(0).spawn(new Spot(70, 10));
        cluster.steps(10);
        assertThat(cluster.zones[0].status())
                .matches(status -> status.outbox() == 1 && status.problem().contains("one backup"));
    }

    @Test
    void clearingAZoneIsAnErrorAndIsNotSaved() {
        AtomicBoolean clears = new AtomicBoolean();
        try (Simulation careless = new Simulation(atlas(Drove.tiling()).tickingWhile(world -> {
            if (clears.getAndSet(false)) {
                world.clear();
            }
            return true;
        }))) {
            careless.network = message -> false;
            careless.world(0).spawn(new Spot(70, 10));
            careless.steps(2);
            clears.set(true);
            assertThatThrownBy(careless::step).hasMessageContaining("do not clear the world");
            assertThatThrownBy(careless.zones[0]::close).hasMessageContaining("not saved");
            careless.open(0);
            assertThat(careless.zones[0].status().outbox()).isOne();
        }
    }

    @Test
    void aSaveOfAnotherZoneIsRefused() {
        cluster.media[2] = cluster.media[1].copy();
        assertThatThrownBy(() -> cluster.open(2)).hasMessageContaining("Keep the grid as it was");
    }

    @Test
    void linksWithinAFamilyCrossAndOneThatWouldBeCutKeepsItHome() {
        long cart = west.spawn(new Brand("cart"), new Travel("barn"));
        long trailer = west.spawn(new Brand("trailer"));
        west.add(cart, new Tows(trailer));
        cluster.settle();
        assertThat(cluster.zones[0].status().problem()).contains("stays, since the Tows.load of entity");

        long horse = west.spawn(new Tows(cart));
        west.setParent(trailer, cart);
        cluster.settle();
        assertThat(west.get(horse, BordersTest_Tows_.TYPE).load()).isEqualTo(cart);

        west.destroy(horse);
        cluster.settle();
        World barn = cluster.world(BARN);
        long arrived = BordersTest_Brand_.byMark(barn).first("cart");
        assertThat(barn.backlinks(BordersTest_Tows_.LOAD)
                        .first(BordersTest_Brand_.byMark(barn).first("trailer")))
                .isEqualTo(arrived)
                .isNotEqualTo(Entity.NONE);
    }
}
