package dev.throng.store;

import dev.throng.world.Added;
import dev.throng.world.Changed;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Indexed;
import dev.throng.world.Prefab;
import dev.throng.world.Removed;
import dev.throng.world.Saving;
import dev.throng.world.Singleton;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The game that wrote the released saves: see src/test/resources/released/README.md. Its systems write down what they
 * see, so that a test can tell what was still waiting for them in a save.
 */
public final class Harbour {
    static final float STEP = 0.02f;
    static final long SHIP = 0x1_0000_0000L;
    static final long CRATE = 0x1_0000_0001L;
    static final long BARREL = 0x1_0000_0002L;
    static final long WRECK = 0x1_0000_0003L;
    static final long FIRST_BUOY = 0x1_0000_0004L;

    enum Flag {
        RED,
        WHITE,
        BLUE
    }

    record Berth(short pier, short place) {}

    @Component
    record Position(float x, float y) {}

    @Component(version = 2)
    record Ship(
            boolean moored,
            byte masts,
            short crew,
            char grade,
            int voyages,
            long tonnage,
            float draught,
            double heading,
            @Indexed(unique = true) String name,
            Flag flag,
            Set<Flag> signals,
            @Entity long tows,
            Berth berth) {}

    @Component(storage = Storage.SPARSE)
    record Manifest(
            List<Boolean> flags,
            List<Byte> bytes,
            List<Short> shorts,
            List<Character> chars,
            List<Integer> ints,
            List<Long> longs,
            List<Float> floats,
            List<Double> doubles) {}

    @Component(storage = Storage.DENSE)
    @SuppressWarnings("ArrayRecordComponent")
    record Route(@Entity long[] stops, int[] days) {}

    @Component
    record Lamp(int brightness) {}

    @Component
    record Insured() {}

    @Component(storage = Storage.TABLE)
    record Sealed() {}

    @Component(saving = Saving.VERSIONED)
    record Toll(@Indexed long coins) {}

    @Component(saving = Saving.TRANSIENT)
    record Sprite(Object pixels) {}

    @Singleton
    record Tide(double height, Flag warning, String forecast) {}

    @Singleton
    record Diary(String horns, String letters, String added, String changed, String removed) {}

    @Event
    record Horn(char name) {}

    @Event
    record Letter(String text, @Entity long to) {}

    static final Ship ARGO = new Ship(
            true,
            (byte) -3,
            (short) -32768,
            '\u03A9',
            Integer.MIN_VALUE,
            Long.MAX_VALUE,
            Float.NaN,
            -0.0,
            "Argo \uD83D\uDEA2 \uD800 '\\\n",
            Flag.WHITE,
            Set.of(Flag.RED, Flag.BLUE),
            WRECK,
            new Berth((short) -300, (short) 7));

    static WorldBuilder builder() {
        return World.builder()
                .workers(1)
                .seed(-42)
                .space(SpaceSpec.at(Harbour_Position_.X, Harbour_Position_.Y))
                .systems(Harbour_.of(new Harbour()));
    }

    @Each
    void hear(Harbour_Horn_.View horn, Harbour_Diary_.Ref diary, Time time) {
        diary.setHorns(diary.horns() + horn.name() + time.tick() + " ");
    }

    @Each(every = 100)
    void read(Harbour_Letter_.View letter, Harbour_Diary_.Ref diary) {
        diary.setLetters(diary.letters() + letter.text() + ">" + (int) letter.to() + " ");
    }

    @Each(every = 100)
    @Added(Lamp.class)
    void lit(long entity, Harbour_Diary_.Ref diary) {
        diary.setAdded(diary.added() + (int) entity + " ");
    }

    @Each(every = 100)
    @Changed(Lamp.class)
    void dimmed(long entity, Harbour_Diary_.Ref diary) {
        diary.setChanged(diary.changed() + (int) entity + " ");
    }

    @Each(every = 100)
    @Removed(Lamp.class)
    void wentOut(long entity, Harbour_Lamp_.View lamp, Harbour_Diary_.Ref diary) {
        diary.setRemoved(diary.removed() + (int) entity + "=" + lamp.brightness() + " ");
    }

    /** Writes a save, a slot and a recording into the directory that is named. */
    public static void main(String[] arguments) {
        Path directory = Path.of(arguments[0]);
        Store store = Store.at(directory.resolve("save"));
        write(store);
        SaveSlots.in(directory.resolve("slots"))
                .save("Before the storm", store.history().at(120));
        try (World world = builder()
                .startFrom(store.history().at(120))
                .record(Recording.at(directory.resolve("recording")).recorder())
                .build()) {
            world.tick(STEP);
            world.set(SHIP, new Position(-7, 7));
            world.tick(STEP);
        }
    }

    /** Plays 130 ticks in two sittings. */
    public static void write(Store place) {
        Store store = place.everyTick().retain(80_000);
        try (World world = builder().store(store).onCreate(Harbour::fill).build()) {
            sailTo(world, 110);
        }
        try (World world = builder().store(store).build()) {
            world.set(FIRST_BUOY, new Lamp(50));
            world.add(CRATE, new Lamp(60));
            world.remove(FIRST_BUOY + 1, Harbour_Lamp_.TYPE);
            world.destroy(FIRST_BUOY + 4);
            world.destroy(FIRST_BUOY + 2);
            world.remove(BARREL, Harbour_Insured_.TYPE);
            world.setEnabled(BARREL, Harbour_Position_.TYPE, false);
            world.setEnabled(CRATE, Harbour_Manifest_.TYPE, false);
            world.perform((edit, view) -> edit.setLong(SHIP, Harbour_Toll_.COINS, 250));
            world.realms().sleep(1);
            world.send(new Letter("unread", CRATE));
            sailTo(world, 130);
            world.send(new Horn('z'));
        }
    }

    private static void sailTo(World world, int tick) {
        while (world.time().tick() < tick) {
            world.set(SHIP, new Position((float) world.time().tick() + 1, -0.5f));
            Harbour_Tide_.in(world)
                    .setForecast("Fair, with a light wind from the west, until tick "
                            + (world.time().tick() + 1));
            world.tick(STEP);
        }
    }

    private static void fill(World world) {
        world.spawn(new Position(0, -0.5f), ARGO, new Toll(100), new Insured(), new Sprite("pixels"));
        world.spawn(
                new Position(1, 2),
                new Sealed(),
                new Manifest(
                        List.of(true, false),
                        List.of((byte) -128),
                        List.of((short) 32767),
                        List.of('a', '\uFFFF'),
                        List.of(),
                        List.of(Long.MIN_VALUE),
                        List.of(Float.NaN, Float.MIN_VALUE),
                        List.of(Double.NEGATIVE_INFINITY, 0.1)));
        world.spawn(new Position(3, 4), new Insured(), new Toll(7));
        world.setParent(BARREL, SHIP);
        world.setParent(CRATE, SHIP);
        world.spawnIn(
                world.realms().create(),
                Prefab.of(new Position(5, 6), new Route(new long[] {SHIP, Entity.NONE, CRATE}, new int[] {3, -1})));
        world.realms().drop(world.realms().create());
        for (int buoy = 0; buoy < 6; buoy++) {
            world.spawn(new Position(buoy, 10), new Lamp(buoy + 1));
        }
        world.apply(commands -> {
            commands.sendOn(commands.everyTicks(45), new Horn('a'));
            commands.sendOn(commands.everySeconds(1), new Horn('b'));
            commands.sendOn(commands.afterTicks(140), new Horn('c'));
            commands.sendOn(commands.afterSeconds(3.3), new Horn('d'));
            long onTheWreck = commands.afterTicks(115);
            commands.sendOn(onTheWreck, new Horn('e'));
            commands.setParent(onTheWreck, WRECK);
            commands.moveToRealm(onTheWreck, 1);
        });
        world.send(new Letter("read", SHIP));
        world.setSingleton(new Tide(1.25, Flag.BLUE, ""));
    }
}
