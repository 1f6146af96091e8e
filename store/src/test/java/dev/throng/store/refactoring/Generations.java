package dev.throng.store.refactoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.store.Store;
import dev.throng.store.refactoring.Lines.Line;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Takes one save through the builds of a random program. Each either finds it whole, or is refused and leaves it as it was. */
public final class Generations {
    private final NaiveSave model = new NaiveSave();
    private final List<Program> builds = new ArrayList<>();
    private final StringBuilder story = new StringBuilder();
    private final Random random;
    private final Store store;
    private final Supplier<Object> bytes;
    private final Set<String> outcomes;

    /**
     * Prepares a run.
     *
     * @param bytes reads all the files of the store
     * @param outcomes is told what was opened and refused, such as "refused without field name"
     */
    public Generations(Random random, Store store, Supplier<Object> bytes, Set<String> outcomes) {
        this.random = random;
        this.store = store;
        this.bytes = bytes;
        this.outcomes = outcomes;
    }

    public void run(int generations) {
        Refactorings refactorings = new Refactorings(random);
        try {
            release(refactorings.first());
            while (builds.size() < generations) {
                Program newest = builds.get(builds.size() - 1);
                switch (random.nextInt(6)) {
                    case 0 -> visit("tool", new Program());
                    case 1 ->
                        visit(
                                "older build",
                                builds.get(random.nextInt(builds.size())).copy());
                    default -> newest = refactorings.next(newest);
                }
                if (new Lines(model, newest.copy()).suffice) {
                    release(newest.copy());
                } else {
                    release(builds.get(builds.size() - 1).copy());
                }
            }
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(story + "\n" + e, e);
        }
    }

    /** Nobody can add a line to a build that has been shipped. */
    private void visit(String what, Program program) {
        Lines lines = new Lines(model, program.copy());
        if (lines.suffice && lines.missing.stream().allMatch(Line::noticeable)) {
            outcomes.add((opens(what, program, lines.missing.isEmpty()) ? "opened by " : "refused to ") + what);
        }
    }

    /** Tries a program with some of its lines forgotten, and then with all of them. */
    private void release(Program program) {
        List<Line> forgotten = new ArrayList<>();
        for (Line line : new Lines(model, program).missing) {
            if (line.noticeable() && random.nextInt(3) > 0) {
                forgotten.add(line);
            } else {
                line.write().run();
                outcomes.add("opened with " + line.kind());
            }
        }
        if (!forgotten.isEmpty()) {
            List<String> kinds = forgotten.stream().map(Line::kind).distinct().toList();
            boolean opened = opens("without " + kinds, program.copy(), false);
            if (opened || kinds.size() == 1) {
                kinds.forEach(kind -> outcomes.add((opened ? "opened" : "refused") + " without " + kind));
            }
            forgotten.forEach(line -> line.write().run());
        }
        opens("with every line", program.copy(), true);
        builds.add(program);
    }

    private boolean opens(String what, Program program, boolean mustOpen) {
        story.append("\n").append(what).append(program);
        Assembly assembly = new Assembly(program);
        Object before = bytes.get();
        World world;
        try {
            world = assembly.builder(model.types).store(store).build();
        } catch (SaveException | IllegalArgumentException refusal) {
            story.append("\n  refused: ").append(refusal.getMessage());
            if (mustOpen) {
                throw refusal;
            }
            assertThat(refusal.getMessage())
                    .containsAnyOf("@Formerly(\"", "discard(", "migrat", "newer program", "Keep the saved order");
            assertThat(bytes.get()).isEqualTo(before);
            return false;
        }
        try (world) {
            model.open(program);
            new Play(world, assembly, model, random).run();
        }
        return true;
    }
}
