package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.ComponentType;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No system is given the place of the wrong one. */
class SystemSuccessionTest {
    private final MemoryStore store = new MemoryStore(1);
    private final List<String> calls = new ArrayList<>();

    private SystemSpec watching(String name, ComponentType<?> type) {
        return Specs.visiting(name, entity -> calls.add(name)).added(type);
    }

    private SystemSpec welcoming(String name) {
        return watching(name, Purse_.TYPE);
    }

    /** Spawns a player, and returns the calls of the next tick. */
    private List<String> play(WorldBuilder builder, SystemSpec... systems) {
        calls.clear();
        try (World world = builder.store(store).systems(systems).build()) {
            world.spawn(new Purse(0), new Frozen());
            world.tick(1);
        }
        return calls;
    }

    @Test
    void aClassInCommonDoesNotSettleAChoice() {
        play(World.builder(), welcoming("Shop.welcome"));

        assertThatThrownBy(() -> play(World.builder(), welcoming("Lobby.greet"), welcoming("Shop.audit")))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("@Formerly(\"Shop.welcome\")");
    }

    @Test
    void aSystemOfADiscardedComponentHasNoSuccessor() {
        play(World.builder(), watching("Ice.crack", Frozen_.TYPE));

        assertThat(play(World.builder().discard("Frozen"), welcoming("Shop.welcome")))
                .hasSize(2);
    }

    @Test
    void aHalfOfASplitSystemCanBeRenamed() {
        SystemSpec rest = welcoming("Shop.welcome").every(9);
        play(World.builder(), rest, welcoming("Bank.open").formerly("Shop.welcome"));

        assertThat(play(World.builder(), rest, welcoming("Bank.greet").formerly("Shop.welcome", "Bank.open")))
                .hasSize(1);
    }
}
