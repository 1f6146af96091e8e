package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Sprite_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawingTest {
    static final class Scene {
        final List<Float> drawn = new ArrayList<>();
        final List<Integer> sounds = new ArrayList<>();

        @Each
        void move(Position_.Ref position, Velocity_.View velocity) {
            position.setX(position.x() + velocity.x());
        }

        @Each(phase = "render")
        void paint(long entity, Position_.View position, Time time, Commands commands) {
            drawn.add(position.blendX(time.blend()));
            Sprite_.add(commands, entity, new StringBuilder());
        }

        @Each(phase = "render")
        void play(Hit_.View hit) {
            sounds.add(hit.damage());
        }
    }

    private final Scene scene = new Scene();

    private World world(Storage storage) {
        return World.builder()
                .storage(Position_.TYPE, storage)
                .drawingGroup("render")
                .systems(DrawingTest_Scene_.of(scene))
                .build();
    }

    @EachStorage
    void drawingBlendsBetweenTicksAndLeavesNoTrace(Storage storage) {
        World world = world(storage);
        long entity = world.spawn(new Position(100, 0), new Velocity(8, 0));
        world.draw("render", 0.5f);
        world.tick(1);
        world.add(entity, new Health(1));
        long hash = world.hash();

        Stream.of(0f, 0.25f, 1f).forEach(blend -> world.draw("render", blend));

        assertThat(scene.drawn).containsExactly(100f, 100f, 102f, 108f);
        assertThat(Position_.in(world).previousX(entity)).isEqualTo(100);
        assertThat(world.has(entity, Sprite_.TYPE)).isTrue();
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(world.time().tick()).isOne();
    }

    @EachStorage
    void aJumpBetweenTicksIsDrawnWithoutASmear(Storage storage) {
        List<BiConsumer<World, Long>> jumps = List.of(
                (world, entity) -> Position_.in(world).teleport(entity, 500, 0),
                (world, entity) -> world.apply(commands -> Position_.set(commands, entity, 500, 0)),
                (world, entity) -> world.set(entity, new Position(500, 0)),
                (world, entity) -> {
                    world.set(entity, new Position(500, 0));
                    world.flush();
                },
                (world, entity) ->
                        world.query(QuerySpec.all()).forEachCluster(cluster -> cluster.write(Position_.X)[0] = 500));
        for (BiConsumer<World, Long> jump : jumps) {
            World world = world(storage);
            long jumper = world.spawn(new Position(0, 0), new Velocity(8, 0));
            world.spawn(new Position(0, 0), new Velocity(8, 0));
            world.tick(1);
            scene.drawn.clear();

            jump.accept(world, jumper);
            world.draw("render", 0.5f);

            assertThat(scene.drawn).as("jump %d", jumps.indexOf(jump)).containsExactly(500f, 4f);
        }
    }

    @EachStorage
    void aJumpIsSeenEvenIfItEndsWhereTheRowHasBeenBefore(Storage storage) {
        World world = world(storage);
        long entity = world.spawn(new Position(0, 0), new Velocity(8, 0));
        world.tick(1);

        for (float x : new float[] {500, 8}) {
            Position_.in(world).setX(entity, x);
            world.draw("render", 0.5f);
        }
        world.destroy(entity);
        Position_.in(world).setX(world.spawn(new Position(0, 0), new Velocity(8, 0)), 8);
        world.draw("render", 0.5f);

        assertThat(scene.drawn).containsExactly(500f, 8f, 8f);
    }

    @EachStorage
    void previousValuesAreThoseOfTheTicksStartHoweverFewMove(Storage storage) {
        World world = world(storage);
        Position_.Access positions = Position_.in(world);
        RandomStream random = new RandomStream(2);
        List<Long> entities = Stream.generate(() -> world.spawn(new Position(0, 0)))
                .limit(700)
                .toList();
        int dungeon = world.realms().create();
        Snapshot snapshot = world.snapshot();
        for (int step = 0; step < 400; step++) {
            long entity = entities.get(random.nextInt(700));
            switch (random.nextInt(12)) {
                case 0, 1 -> world.add(entity, new Velocity(1, 0));
                case 2 ->
                    world.query(QuerySpec.all().with(Velocity_.TYPE))
                            .forEach(mover -> world.remove(mover, Velocity_.TYPE));
                case 3 -> positions.setX(entity, step);
                case 4 ->
                    world.query(QuerySpec.all())
                            .forEachCluster(cluster -> cluster.write(Position_.X)[cluster.offset(Position_.TYPE)]++);
                case 5 -> world.realms().move(entity, dungeon);
                case 6 -> world.realms().sleep(dungeon);
                case 7 -> world.realms().wake(dungeon);
                case 8 -> world.snapshot(snapshot);
                case 9 -> world.restore(snapshot);
                case 10 -> {
                    float x = positions.x(entity);
                    positions.teleport(entity, -1, 0);
                    positions.setX(entity, x);
                }
                default -> world.flush();
            }
            if (random.chance(0.5)) {
                List<Float> before = entities.stream().map(positions::x).toList();
                world.tick(1);
                assertThat(entities.stream().map(positions::previousX).toList()).isEqualTo(before);
            }
        }
    }

    @Test
    void drawingHearsEachEventOnceHoweverOftenItRuns() {
        World world = world(Storage.TABLE);
        for (int tick = 0; tick < 3; tick++) {
            world.send(new Hit(0, tick));
            world.tick(1);
        }

        world.draw("render", 1);
        world.draw("render", 1);

        assertThat(scene.sounds).containsExactly(0, 1, 2);
    }

    private static World drawing(SystemSpec system) {
        return World.builder()
                .drawingGroup("render")
                .systems(system.phase("render"))
                .build();
    }

    @Test
    void drawingCannotChangeSavedState() {
        List<Consumer<Commands>> changes = List.of(
                Commands::spawn,
                commands -> commands.destroy(1),
                commands -> commands.send(new Hit(0, 0)),
                commands -> commands.add(1, new Health(1)),
                commands -> commands.afterTicks(1));
        for (Consumer<Commands> change : changes) {
            World world = drawing(Specs.commanding("paint", change));
            assertThatIllegalStateException()
                    .isThrownBy(() -> world.draw("render", 1))
                    .withMessageContaining("no trace in saved state");
            world.tick(1);
            assertThat(world.entityCount()).isZero();
        }
        assertThatThrownBy(() -> drawing(Specs.once("paint", setup -> setup.writer(Health_.TYPE), health -> {})))
                .hasMessageContaining("only transient");
        assertThatThrownBy(() -> drawing(Specs.withWorld("paint", world -> {})))
                .hasMessageContaining("cannot take the World");
        assertThatThrownBy(() -> world(Storage.TABLE).draw("hud", 1)).hasMessageContaining("no drawing group \"hud\"");
        assertThatThrownBy(() -> world(Storage.TABLE).draw("render", 2)).hasMessageContaining("from 0 to 1");
    }
}
