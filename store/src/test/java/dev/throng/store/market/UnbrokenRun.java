package dev.throng.store.market;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A game of the last release that was never saved, against which a troubled one is held. */
public final class UnbrokenRun {
    public static final int TICKS = 60;

    private final Map<Integer, String> answers = new HashMap<>();
    private final Set<Integer> acknowledged = new HashSet<>();
    private final List<Integer> ledger = new ArrayList<>();
    private final long hash;

    public UnbrokenRun(long seed) {
        try (World world = Release.THIRD.builder().build()) {
            new Players(seed, answers::put).playTo(world, TICKS);
            hash = world.hash();
        }
        answers.keySet().stream()
                .filter(number -> answers.get(number).equals("COMMITTED"))
                .sorted()
                .forEach(ledger::add);
    }

    public Set<String> kindsOfAnswer() {
        return Set.copyOf(answers.values());
    }

    /** Checks an answer of the other run. */
    public void hear(int number, String answer) {
        assertThat(answer).as("request %d", number).isEqualTo(answers.get(number));
        if (answer.equals("COMMITTED")) {
            assertThat(acknowledged.add(number)).as("request %d is new", number).isTrue();
        }
    }

    /** Checks that a world has every acknowledged commit, once. */
    public void checkOpened(World world) {
        List<Integer> found = Players.ledger(world);
        assertThat(found).isEqualTo(ledger.subList(0, found.size())).containsAll(acknowledged);
        world.validate();
    }

    public void checkEnded(World world) {
        assertThat(world.time().tick()).isEqualTo(TICKS);
        assertThat(Players.ledger(world)).isEqualTo(ledger);
        assertThat(world.hash()).isEqualTo(hash);
    }
}
