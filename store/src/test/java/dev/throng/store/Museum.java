package dev.throng.store;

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
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The game that wrote the fixture of format 1. It has every kind of field and storage, and its save has every section and
 * kind of record. The fixture is never written again: a later format gets one of its own beside it, from {@link #main}.
 */
final class Museum {
    enum Era {
        STONE,
        BRONZE,
        IRON
    }

    record Corner(short row, short column) {}

    @Component
    record Place(float x, float y) {}

    @Component(version = 3)
    record Exhibit(
            boolean lit,
            byte floor,
            char wing,
            int visits,
            long value,
            double weight,
            String title,
            Era era,
            Set<Era> copies,
            @Entity long twin,
            Corner corner) {}

    @Component(storage = Storage.SPARSE)
    record Catalogue(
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
    record Tour(@Entity long[] stops) {}

    @Component
    record Fragile() {}

    @Component(storage = Storage.TABLE)
    record OnLoan() {}

    @Component(saving = Saving.VERSIONED)
    record Price(@Indexed long coins) {}

    @Component(saving = Saving.TRANSIENT)
    record Photo(Object pixels) {}

    @Singleton
    record Till(long sum, String clerk) {}

    @Event
    record Bell(int strokes) {}

    private static final Exhibit VASE = new Exhibit(
            true,
            (byte) -3,
            '\u03A9',
            Integer.MIN_VALUE,
            Long.MAX_VALUE,
            -0.0,
            "Vase \uD83C\uDFFA \uD800",
            Era.BRONZE,
            Set.of(Era.STONE, Era.IRON),
            (1L << 32) | 1,
            new Corner((short) -300, (short) 7));

    static WorldBuilder builder() {
        return World.builder()
                .workers(1)
                .seed(-42)
                .space(SpaceSpec.at(Museum_Place_.X, Museum_Place_.Y))
                .systems(Museum_.of(new Museum()));
    }

    @Each(every = 1000)
    void hear(Museum_Bell_.View bell, Museum_Till_.Ref till) {
        till.setSum(till.sum() + bell.strokes());
    }

    @Each(every = 1000)
    @Changed(Place.class)
    void dust(Museum_Exhibit_.Ref exhibit) {
        exhibit.setLit(false);
    }

    @Each(every = 1000)
    @Removed(Price.class)
    void sell(Museum_Price_.View price, Museum_Till_.Ref till) {
        till.setSum(till.sum() + price.coins());
    }

    public static void main(String[] arguments) {
        Store store = Store.at(Path.of(arguments[0])).everyTick().retain(60_000);
        long vase = 1L << 32;
        try (World world = builder().store(store).onCreate(Museum::fill).build()) {
            for (int tick = 1; tick <= 60; tick++) {
                world.set(vase, new Place(tick, -0.5f));
                world.tick(0.25f);
            }
        }
        try (World world = builder().store(store).build()) {
            world.destroy(vase + 5);
            world.remove(vase + 1, Museum_Fragile_.TYPE);
            world.perform((edit, view) -> edit.setLong(vase, Museum_Price_.COINS, 250));
            world.setEnabled(vase + 1, Museum_Place_.TYPE, false);
            world.realms().sleep(1);
            world.send(new Bell(12));
            world.tick(0.25f);
        }
    }

    private static void fill(World world) {
        long vase = world.spawn(new Place(0, 0), VASE, new Price(100), new Fragile(), new Photo("pixels"));
        long shard = world.spawn(
                new Place(1, 2),
                new OnLoan(),
                new Fragile(),
                new Catalogue(
                        List.of(true, false),
                        List.of((byte) -128),
                        List.of((short) 32767),
                        List.of('a', '\uFFFF'),
                        List.of(),
                        List.of(Long.MIN_VALUE),
                        List.of(Float.NaN, Float.MIN_VALUE),
                        List.of(Double.NEGATIVE_INFINITY, 0.1)));
        world.setParent(shard, vase);
        world.spawnIn(world.realms().create(), Prefab.of(new Tour(new long[] {vase, Entity.NONE, shard})));
        world.apply(commands -> commands.sendOn(commands.everyTicks(50), new Bell(1)));
        for (int i = 4; i < 20; i++) {
            world.spawn(new Place(i, i * 0.5f), new Price(i));
        }
        world.setSingleton(new Till(-1, "Ada"));
    }
}
