package dev.throng.world.schedule;

import dev.throng.world.ComponentType;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.component.TypeStores;
import dev.throng.world.query.Terms;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.SystemSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A system spec. Each change makes a copy, so one that has been handed out never changes. */
public final class SystemDraft implements SystemSpec {
    /** What a system is called for. */
    public enum Source {
        ENTITIES,
        CLUSTERS,
        EVENTS,
        REMOVALS,
        ONCE
    }

    final Source source;

    /** The event, or the component whose removals it visits. */
    final @Nullable ComponentType<?> subject;

    final Function<SystemSetup, Loop> body;
    String name;
    Terms terms = Terms.ALL;
    List<ComponentType<?>> added = List.of();
    List<ComponentType<?>> changed = List.of();
    String phase = World.UPDATE;
    boolean parallel;
    List<String> before = List.of();
    List<String> after = List.of();
    List<String> afterIfPresent = List.of();
    List<String> formerNames = List.of();
    List<String> stateFields = List.of();
    int every = 1;
    int slices = 1;

    @Nullable
    Predicate<World> condition;

    public SystemDraft(
            String name, Source source, @Nullable ComponentType<?> subject, Function<SystemSetup, Loop> body) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A system needs a name.");
        }
        if (subject != null) {
            TypeStores.requireRole(
                    subject, source == Source.EVENTS ? ComponentType.Role.EVENT : ComponentType.Role.COMPONENT);
        }
        this.name = name;
        this.source = source;
        this.subject = subject;
        this.body = body;
    }

    private SystemDraft but(Consumer<SystemDraft> change) {
        SystemDraft copy = copyAs(name);
        change.accept(copy);
        return copy;
    }

    private SystemDraft copyAs(String newName) {
        SystemDraft copy = new SystemDraft(newName, source, subject, body);
        copy.terms = terms;
        copy.added = added;
        copy.changed = changed;
        copy.phase = phase;
        copy.parallel = parallel;
        copy.before = before;
        copy.after = after;
        copy.afterIfPresent = afterIfPresent;
        copy.formerNames = formerNames;
        copy.stateFields = stateFields;
        copy.every = every;
        copy.slices = slices;
        copy.condition = condition;
        return copy;
    }

    /** Returns its name up to the last dot. */
    String className() {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    Reading reading() {
        return new Reading(name, formerNames, subject, added, changed);
    }

    boolean visitsEntities() {
        return source == Source.ENTITIES || source == Source.CLUSTERS;
    }

    private void requireEntities(String option) {
        if (!visitsEntities()) {
            throw new IllegalArgumentException(name + " does not visit entities, so it cannot have " + option + ".");
        }
    }

    private int positive(int value, String option) {
        if (value < 1) {
            throw new IllegalArgumentException(
                    name + " has " + option + " = " + value + ", but it must be at least 1.");
        }
        return value;
    }

    private static <T> List<T> joined(List<T> known, T[] more) {
        return Stream.concat(known.stream(), Arrays.stream(more)).distinct().toList();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public SystemSpec named(String name) {
        return copyAs(name);
    }

    @Override
    public SystemSpec formerly(String... names) {
        return but(copy -> copy.formerNames = joined(formerNames, names));
    }

    @Override
    public SystemSpec keepingStateIn(String... fields) {
        return but(copy -> copy.stateFields = joined(stateFields, fields));
    }

    @Override
    public SystemSpec matching(QuerySpec spec) {
        requireEntities("a query");
        if (source == Source.CLUSTERS && ((Terms) spec).order() != Terms.Order.ROWS) {
            throw new IllegalArgumentException(
                    name + " visits clusters, which come in the order of rows. Use sortRows.");
        }
        return but(copy -> copy.terms = (Terms) spec);
    }

    @Override
    public SystemSpec added(ComponentType<?>... types) {
        requireEntities("an added filter");
        return but(copy -> copy.added = joined(added, types));
    }

    @Override
    public SystemSpec changed(ComponentType<?>... types) {
        requireEntities("a changed filter");
        return but(copy -> copy.changed = joined(changed, types));
    }

    @Override
    public SystemSpec phase(String phase) {
        return but(copy -> copy.phase = phase);
    }

    @Override
    public SystemSpec parallel() {
        return but(copy -> copy.parallel = true);
    }

    @Override
    public SystemSpec before(String... systems) {
        return but(copy -> copy.before = joined(before, systems));
    }

    @Override
    public SystemSpec after(String... systems) {
        return but(copy -> copy.after = joined(after, systems));
    }

    @Override
    public SystemSpec afterIfPresent(String... systems) {
        return but(copy -> copy.afterIfPresent = joined(afterIfPresent, systems));
    }

    @Override
    public SystemSpec every(int ticks) {
        return but(copy -> copy.every = positive(ticks, "every"));
    }

    @Override
    public SystemSpec slices(int slices) {
        requireEntities("slices");
        return but(copy -> copy.slices = positive(slices, "slices"));
    }

    @Override
    public SystemSpec when(Predicate<World> condition) {
        return but(copy -> copy.condition = this.condition == null ? condition : this.condition.and(condition));
    }

    @Override
    public String toString() {
        return name;
    }
}
