package dev.throng.store;

import static dev.throng.store.Harbour.BARREL;
import static dev.throng.store.Harbour.CRATE;
import static dev.throng.store.Harbour.FIRST_BUOY;
import static dev.throng.store.Harbour.SHIP;
import static dev.throng.store.Harbour.WRECK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.store.Harbour.Flag;
import dev.throng.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a release stored opens whole in every later one. If this fails, mend the reader: never the data. */
public abstract class ReleasedSaveContract {
    /** Returns a fresh copy of what {@link Harbour#write} saved under a release. */
    protected abstract Store copy() throws Exception;

    @Test
    public void itsHistoryIsWhole() throws Exception {
        History history = copy().history();
        History.Report report = history.verify();

        assertThat(report.checkpoints()).isEqualTo(3);
        assertThat(report.remarks()).isEmpty();
        assertThat(history.moments().stream().map(History.Moment::tick).distinct())
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(0, 130).boxed().toList());
        for (int tick = 0; tick <= 130; tick += 13) {
            assertThat(history.at(tick).entity(SHIP).components())
                    .containsEntry("Position", Map.of("x", (float) tick, "y", -0.5f))
                    .containsEntry("Toll", Map.of("coins", tick < 110 ? 100L : 250L));
        }
        assertThat(history.follow(FIRST_BUOY + 2)).last().satisfies(gone -> {
            assertThat(gone.entity()).isNull();
            assertThat(gone.moment().tick()).isEqualTo(110);
        });
    }

    @Test
    public void itOpensWithEveryValueAndDoesSoAgain() throws Exception {
        Store store = copy();
        for (int opening = 0; opening < 2; opening++) {
            try (World world = Harbour.builder().store(store).build()) {
                checkFields(world);
                checkLists(world);
                checkStructure(world);
                checkIndexes(world);
            }
        }
    }

    @Test
    public void itRunsOnWithAllThatWasWaiting() throws Exception {
        Store store = copy();
        try (World world = Harbour.builder().store(store).build()) {
            assertThat(List.of(world.spawn(), world.spawn(), world.spawn()))
                    .containsExactly(0x2_0000_0006L, 0x2_0000_0008L, 0x1_0000_000FL);
            assertThat(world.realms().create()).isEqualTo(3);
            runTo(world, 170);
            world.realms().wake(1);
        }
        try (World world = Harbour.builder().store(store).build()) {
            runTo(world, 300);
            // The wreck's timer had 5 ticks left when its realm fell asleep.
            assertThat(world.singleton(Harbour_Diary_.TYPE))
                    .isEqualTo(new Harbour.Diary(
                            "a45 b50 a90 b100 z131 a135 c140 b150 d165 e175 a180 b200 a225 b250 a270 b300 ",
                            "read>0 unread>1 ",
                            "4 5 6 7 8 9 1 ",
                            "4 5 6 7 8 9 4 1 ",
                            "5=2 8=5 6=3 "));
        }
        assertThat(store.history().verify().last().tick()).isEqualTo(300);
    }

    private static void runTo(World world, int tick) {
        while (world.time().tick() < tick) {
            world.tick(Harbour.STEP);
        }
    }

    static void checkFields(World world) {
        assertThat(world.get(SHIP, Harbour_Ship_.TYPE))
                .isEqualTo(new Harbour.Ship(
                        true,
                        (byte) -3,
                        (short) -32768,
                        '\u03A9',
                        -2147483648,
                        9223372036854775807L,
                        Float.NaN,
                        -0.0,
                        "Argo \uD83D\uDEA2 \uD800 '\\\n",
                        Flag.WHITE,
                        Set.of(Flag.RED, Flag.BLUE),
                        0x1_0000_0003L,
                        new Harbour.Berth((short) -300, (short) 7)));
        assertThat(world.get(SHIP, Harbour_Toll_.TYPE).coins()).isEqualTo(250);
        assertThat(world.get(BARREL, Harbour_Toll_.TYPE).coins()).isEqualTo(7);
        assertThat(world.get(SHIP, Harbour_Sprite_.TYPE).pixels()).isNull();
        assertThat(List.of(CRATE, FIRST_BUOY, FIRST_BUOY + 3, FIRST_BUOY + 5))
                .extracting(each -> world.get(each, Harbour_Lamp_.TYPE).brightness())
                .containsExactly(60, 50, 4, 6);
        assertThat(world.singleton(Harbour_Diary_.TYPE))
                .isEqualTo(new Harbour.Diary("a45 b50 a90 b100 ", "read>0 ", "4 5 6 7 8 9 ", "4 5 6 7 8 9 ", ""));
    }

    private static void checkLists(World world) {
        assertThat(world.get(CRATE, Harbour_Manifest_.TYPE))
                .isEqualTo(new Harbour.Manifest(
                        List.of(true, false),
                        List.of((byte) -128),
                        List.of((short) 32767),
                        List.of('a', '\uFFFF'),
                        List.of(),
                        List.of(-9223372036854775808L),
                        List.of(Float.NaN, 1.4e-45f),
                        List.of(Double.NEGATIVE_INFINITY, 0.1)));
        assertThat(world.get(WRECK, Harbour_Route_.TYPE).stops()).containsExactly(SHIP, 0, CRATE);
        assertThat(world.get(WRECK, Harbour_Route_.TYPE).days()).containsExactly(3, -1);
    }

    private static void checkStructure(World world) {
        assertThat(world.time().tick()).isEqualTo(130);
        assertThat(world.time().seconds()).isEqualTo(130 * (double) 0.02f);
        assertThat(world.singleton(Harbour_Tide_.TYPE))
                .isEqualTo(new Harbour.Tide(1.25, Flag.BLUE, "Fair, with a light wind from the west, until tick 130"));
        assertThat(world.entityCount()).isEqualTo(13);
        assertThat(world.count(Harbour_Lamp_.TYPE)).isEqualTo(4);
        assertThat(world.isAlive(FIRST_BUOY + 2)).isFalse();
        assertThat(world.has(SHIP, Harbour_Insured_.TYPE)).isTrue();
        assertThat(world.has(BARREL, Harbour_Insured_.TYPE)).isFalse();
        assertThat(world.has(CRATE, Harbour_Sealed_.TYPE)).isTrue();
        assertThat(world.isEnabled(BARREL, Harbour_Position_.TYPE)).isFalse();
        assertThat(world.isEnabled(CRATE, Harbour_Manifest_.TYPE)).isFalse();
        assertThat(world.hierarchy().firstChild(SHIP)).isEqualTo(BARREL);
        assertThat(world.hierarchy().nextSibling(BARREL)).isEqualTo(CRATE);
        assertThat(world.hierarchy().parent(CRATE)).isEqualTo(SHIP);
        assertThat(world.realms().all()).containsExactly(0, 1);
        assertThat(world.realms().of(WRECK)).isOne();
        assertThat(world.realms().isAsleep(1)).isTrue();
        assertThat(List.of(SHIP, CRATE, BARREL, WRECK, FIRST_BUOY + 5))
                .extracting(each -> world.get(each, Harbour_Position_.TYPE))
                .containsExactly(
                        new Harbour.Position(130, -0.5f),
                        new Harbour.Position(1, 2),
                        new Harbour.Position(3, 4),
                        new Harbour.Position(5, 6),
                        new Harbour.Position(5, 10));
    }

    private static void checkIndexes(World world) {
        Hits hits = new Hits();
        world.space().circle(0, 0, 9, hits);
        assertThat(hits.size()).isOne();
        assertThat(hits.entity(0)).isEqualTo(CRATE);
        assertThat(world.space().size()).isEqualTo(6);
        assertThat(Harbour_Ship_.byName(world).first(Harbour.ARGO.name())).isEqualTo(SHIP);
        assertThat(Harbour_Toll_.byCoins(world).descending(5, new LongList()).toArray())
                .containsExactly(SHIP, BARREL);
    }
}
