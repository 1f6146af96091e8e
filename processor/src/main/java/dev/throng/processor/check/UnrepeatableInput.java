package dev.throng.processor.check;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Finds chance and clocks from outside the world in a system. A phase with a name of its own may be a drawing group. */
final class UnrepeatableInput implements Check {
    private static final Set<String> TICK_PHASES = Set.of("", "early", "update", "late");
    private static final Set<String> GENERATORS = Set.of(
            "java.util.Random",
            "java.util.SplittableRandom",
            "java.security.SecureRandom",
            "com.badlogic.gdx.math.RandomXS128");

    @Override
    public void inspect(SyntaxNode method) {
        if (!(method.tree() instanceof MethodTree) || !runsInTicks(method.element())) {
            return;
        }
        for (SyntaxNode node : method.all()) {
            if (isUnseeded(node)) {
                node.warn("This is chance from outside the world, so no two runs will agree. "
                        + "Give the system a RandomStream parameter.");
            } else if (Symbols.is(node.element(), ElementKind.FIELD) && isGenerator(node)) {
                node.warn("A save or snapshot lacks the state of a generator in a field, so the run will go on "
                        + "differently. Give the system a RandomStream parameter.");
            } else if (isWallClock(node)) {
                node.warn("This reads the wall clock, so no two runs will agree. "
                        + "Give the system a Time parameter, or write the time into a singleton between ticks.");
            }
        }
    }

    private static boolean runsInTicks(@Nullable Element method) {
        AnnotationMirror system = Symbols.systemAnnotation(method);
        return system != null
                && system.getElementValues().entrySet().stream()
                        .filter(member -> member.getKey().getSimpleName().contentEquals("phase"))
                        .allMatch(phase -> TICK_PHASES.contains(
                                String.valueOf(phase.getValue().getValue())));
    }

    private static boolean isGenerator(SyntaxNode node) {
        return GENERATORS.contains(Symbols.nameOf(node.type()));
    }

    private static boolean isUnseeded(SyntaxNode node) {
        return (node.tree() instanceof NewClassTree && node.arguments().isEmpty() && isGenerator(node))
                || node.calls("java.lang.Math", "random")
                || node.calls("java.lang.StrictMath", "random")
                || node.calls("java.util.concurrent.ThreadLocalRandom", "current")
                || node.calls("java.util.UUID", "randomUUID")
                || (node.calls("java.util.Collections", "shuffle")
                        && node.arguments().size() == 1)
                || (node.called().startsWith("random") && node.owner().equals("com.badlogic.gdx.math.MathUtils"));
    }

    private static boolean isWallClock(SyntaxNode node) {
        return node.calls("java.lang.System", "currentTimeMillis")
                || node.calls("com.badlogic.gdx.utils.TimeUtils", "millis")
                || (node.called().equals("now") && node.owner().startsWith("java.time."));
    }
}
