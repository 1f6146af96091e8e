package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Logged;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {
    /** Fails at once if it is told of a gain or a loss twice in a row. */
    private static final class Mirror {
        final Set<Long> shown = new HashSet<>();
        final List<SystemSpec> systems = new ArrayList<>();

        Mirror(String name, Random random, String... phases) {
            systems.add(Specs.visiting(
                            name + ".show",
                            entity -> assertThat(shown.add(entity)).isTrue())
                    .added(Health_.TYPE));
            systems.add(Specs.hearingRemovals(
                    name + ".hide",
                    Health_.TYPE,
                    (entity, old) -> assertThat(shown.remove(entity)).isTrue()));
            systems.replaceAll(system -> system.phase(phases[random.nextInt(phases.length)])
                    .every(phases.length == 1 ? 1 : 1 + random.nextInt(3)));
            Collections.shuffle(systems, random);
        }
    }

    @ParameterizedTest
    @CsvSource({"TABLE,false", "DENSE,true", "SPARSE,false", "TABLE,true"})
    void everyClassSeesEachEntityComeAndGoInTurn(Storage storage, boolean stored) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            List<Mirror> mirrors = Stream.of("A", "B", "C")
                    .map(name -> new Mirror(name, random, "early", "update", "late"))
                    .toList();
            Mirror drawn = new Mirror("Screen", random, "render");
            int[] removalsHeard = {0};
            WorldBuilder builder = World.builder()
                    .storage(Health_.TYPE, storage)
                    .drawingGroup("render")
                    .systems(drawn.systems)
                    .systems(Specs.hearingRemovals("Loot.drop", Health_.TYPE, (entity, old) -> removalsHeard[0]++)
                            .every(4));
            mirrors.forEach(mirror -> builder.systems(mirror.systems));
            World world = (stored ? builder.store(new MemoryStore(3)) : builder).build();
            long[] entities = new long[6];
            int removals = 0;
            for (int step = 0; step < 400; step++) {
                int i = random.nextInt(entities.length);
                entities[i] = world.isAlive(entities[i]) ? entities[i] : world.spawn();
                boolean had = world.has(entities[i], Health_.TYPE);
                switch (random.nextInt(12)) {
                    case 0, 1, 2, 3 -> world.add(entities[i], new Health(step));
                    case 4, 5, 6 -> world.remove(entities[i], Health_.TYPE);
                    case 7 -> world.destroy(entities[i]);
                    case 8 -> world.draw("render", 1);
                    case 9 -> {
                        if (stored) {
                            world.close();
                            drawn.shown.clear();
                            world = builder.build();
                        } else {
                            world.restore(world.snapshot());
                        }
                    }
                    default -> world.tick(1);
                }
                removals += had && !world.has(entities[i], Health_.TYPE) ? 1 : 0;
            }
            for (int tick = 0; tick < 12; tick++) {
                world.tick(1);
                world.draw("render", 1);
            }
            Set<Long> holders =
                    Set.copyOf(Results.matches(world.query(QuerySpec.all().with(Health_.TYPE))));
            assertThat(mirrors).allSatisfy(mirror -> assertThat(mirror.shown).isEqualTo(holders));
            assertThat(drawn.shown).isEqualTo(holders);
            assertThat(removalsHeard[0]).isPositive().isEqualTo(removals);
            world.close();
        }
    }

    @Test
    void aRemovalThatIsWithheldBecauseOfAFilterIsWarnedOfOnce() {
        List<Long> heard = new ArrayList<>();
        World world = World.builder()
                .systems(
                        Specs.visiting("Fights.announce", entity -> {})
                                .added(Health_.TYPE)
                                .matching(QuerySpec.all().with(Frozen_.TYPE)),
                        Specs.hearingRemovals("Fights.score", Health_.TYPE, (entity, old) -> heard.add(entity)))
                .build();
        world.spawnMany(Prefab.of(new Health(1)), 3, new LongList());
        world.tick(1);

        assertThat(Logged.by(world::clear))
                .singleElement()
                .asString()
                .contains("Fights.score", "Fights.announce", "class of its own");
        world.tick(1);
        assertThat(heard).isEmpty();
    }
}
