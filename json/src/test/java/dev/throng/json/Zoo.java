package dev.throng.json;

import dev.throng.world.Changed;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Indexed;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;
import dev.throng.world.Saving;
import dev.throng.world.Singleton;
import dev.throng.world.Storage;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** Components with every kind of field and storage, and a game whose next tick depends on all that a save holds. */
final class Zoo {
    enum Diet {
        GRASS,
        FISH,
        MEAT
    }

    record Point(float x, float y) {}

    @Component
    record Position(float x, float y) {}

    @Component
    record Animal(
            String name, Diet diet, Set<Diet> tried, @Entity long friend, List<Integer> meals, Point home) {}

    @Component(storage = Storage.SPARSE)
    record Odd(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    @Component(storage = Storage.DENSE)
    @SuppressWarnings("ArrayRecordComponent")
    record Herd(@Entity long[] members, List<Double> weights, List<Character> brands) {}

    @Component
    record Tame() {}

    @Component(saving = Saving.VERSIONED)
    record Chip(@Indexed(unique = true) long number) {}

    @Component(saving = Saving.TRANSIENT)
    record Sprite(int frame, Object image) {}

    @Component
    record Age(int years) {
        Age {
            if (years < 0) {
                throw new IllegalArgumentException("An age cannot be negative.");
            }
        }
    }

    @Singleton
    record Office(long takings, @Entity long keeper) {}

    @Event
    record Roar(int loudness) {}

    static final LevelReader LEVELS = LevelReader.of(
            Zoo_Position_.TYPE,
            Zoo_Animal_.TYPE,
            Zoo_Odd_.TYPE,
            Zoo_Herd_.TYPE,
            Zoo_Tame_.TYPE,
            Zoo_Chip_.TYPE,
            Zoo_Sprite_.TYPE,
            Zoo_Age_.TYPE,
            Zoo_Office_.TYPE);

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    static WorldBuilder builder() {
        return World.builder()
                .workers(1)
                .seed(Long.MIN_VALUE + 5)
                .systems(Zoo_.of(new Zoo()))
                .onCreate(world -> {
                    int pen = world.realms().create();
                    for (int i = 0; i < 12; i++) {
                        long animal = world.spawnIn(i % 4 == 0 ? pen : 0, cub(i, Entity.NONE));
                        world.setParent(world.spawn(new Chip(i), new Sprite(1, "chip")), animal);
                    }
                    world.realms().sleep(pen);
                    world.apply(commands -> commands.sendOn(commands.everyTicks(3), new Roar(7)));
                });
    }

    private static Prefab cub(long number, long friend) {
        return Prefab.of(
                new Position(number, 0),
                new Animal(
                        "Leo " + number, Diet.MEAT, Set.of(Diet.FISH), friend, List.of((int) number), new Point(1, 2)));
    }

    @Each
    void roam(
            long self,
            Zoo_Position_.Ref at,
            Zoo_Office_.Ref office,
            RandomStream random,
            Commands commands,
            Time time) {
        office.setTakings(31 * office.takings() + self);
        switch (random.nextInt(10)) {
            case 0 -> {
                commands.destroy(self);
                commands.spawn(cub(time.tick(), self));
            }
            case 1 -> commands.set(self, new Herd(new long[] {self}, List.of(0.1), List.of('x')));
            case 2 -> commands.remove(self, Zoo_Herd_.TYPE);
            case 3 -> commands.add(self, new Tame());
            case 4 -> commands.setEnabled(self, Zoo_Animal_.TYPE, time.tick() % 2 == 0);
            case 5 -> commands.send(new Roar((int) at.x()));
            default -> at.set(at.x() + 0.1f, at.y() - 0.3f);
        }
    }

    @Each(every = 4)
    void listen(Zoo_Roar_.View roar, Zoo_Office_.Ref office) {
        office.setTakings(17 * office.takings() + roar.loudness());
    }

    @Each(every = 5)
    @Changed(Position.class)
    void notice(Zoo_Animal_.Ref animal, Time time) {
        animal.setDiet(List.of(Diet.values()).get((int) (time.tick() % 3)));
    }
}
