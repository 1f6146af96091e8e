package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Saving;
import java.util.List;
import java.util.stream.IntStream;

/** Compares types by what a save holds of them. */
public final class Layouts {
    /** What the names of the engine's own components start with. */
    public static final String BUILT_IN = "throng.";

    private Layouts() {}

    /** Returns the fields whose values are saved. */
    public static List<Field<?>> savedFields(ComponentType<?> type) {
        return type.saving() == Saving.TRANSIENT ? List.of() : type.fields();
    }

    /** Says whether two types are saved alike, but for their storage. */
    public static boolean alike(ComponentType<?> a, ComponentType<?> b) {
        return a.name().equals(b.name())
                && a.role() == b.role()
                && a.saving() == b.saving()
                && a.version() == b.version()
                && sameColumns(savedFields(a), savedFields(b))
                && savedFields(a).stream()
                        .allMatch(field -> field.onDeath()
                                == b.fields().get(field.column()).onDeath());
    }

    public static boolean sameColumns(List<Field<?>> a, List<Field<?>> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(c -> same(a.get(c), b.get(c)));
    }

    private static boolean same(Field<?> a, Field<?> b) {
        return a.name().equals(b.name())
                && a.kind() == b.kind()
                && a.elementKind() == b.elementKind()
                && a.constants().equals(b.constants());
    }
}
