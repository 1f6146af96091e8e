package dev.throng.world.change;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Cluster;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.SystemSpec;
import org.junit.jupiter.api.Test;

class CheckedModeTest {
    private int[] kept = {};

    private SystemSpec taking(boolean write) {
        return SystemSpec.eachCluster("take", setup -> {
            Binding unused = write ? setup.write(Health_.TYPE) : setup.read(Health_.TYPE);
            Cluster cluster = setup.cluster();
            return (from, to) -> kept = write ? cluster.write(Health_.POINTS) : cluster.read(Health_.POINTS);
        });
    }

    private static World checked(SystemSpec... systems) {
        return World.builder()
                .checked(true)
                .systems(systems)
                .onCreate(world -> world.spawn(new Health(1)))
                .build();
    }

    @Test
    void itNamesWhoWroteThroughAKeptColumnAndWhoKeptIt() {
        World world = checked(taking(true), Specs.running("sneak", () -> kept[0]++));

        assertThatThrownBy(() -> world.tick(1))
                .hasMessageContainingAll("Health of entity 0v1 changed while sneak ran", "last taken by take");
    }

    @Test
    void itFindsAWriteToAColumnThatWasTakenForReading() {
        World world = checked(taking(false), Specs.withWorld("sneak", self -> kept[0]++));
        world.flush();

        assertThatThrownBy(() -> world.tick(1))
                .hasMessageContainingAll("failed in sneak", "Health of entity 0v1 changed without write access");
    }

    @Test
    void itFindsAWriteBetweenTicks() {
        World world = checked(taking(true));
        world.tick(1);
        kept[0]++;

        assertThatThrownBy(() -> world.tick(1)).hasMessageContainingAll("without write access", "last taken by take");
        assertThatThrownBy(world::validate).hasMessageContaining("changed unseen");
    }

    @Test
    void itFindsAWriteToAKeptSingleton() {
        Score_.Ref[] score = new Score_.Ref[1];
        World world = checked(Specs.running("sneak", () -> score[0].setPoints(1)));
        score[0] = Score_.in(world);

        assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("sneak wrote Score without declaring it");
    }

    @EachStorage
    void itFindsAWriteToAClusterColumnThatWasOnlyReadWhateverTheStorage(Storage storage) {
        SystemSpec scribble = SystemSpec.eachCluster("scribble", setup -> {
            setup.read(Health_.TYPE);
            Cluster cluster = setup.cluster();
            return (from, to) -> cluster.read(Health_.POINTS)[0]++;
        });
        World world = World.builder()
                .checked(true)
                .storage(Health_.TYPE, storage)
                .systems(scribble)
                .build();
        world.spawn(new Health(1));

        assertThatThrownBy(() -> world.tick(1))
                .hasMessageContainingAll("Health of entity 0v1 changed while scribble ran");
    }
}
