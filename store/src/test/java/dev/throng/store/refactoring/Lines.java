package dev.throng.store.refactoring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The lines that docs/refactoring.md asks of a program before it can open a save. */
final class Lines {
    /**
     * @param noticeable false if without it the program looks just like one with another meaning, so no engine could tell
     * @param write puts it in the program
     */
    record Line(String kind, boolean noticeable, Runnable write) {}

    final List<Line> missing = new ArrayList<>();

    /** False if no line can help: the program has dropped something, and given its name to another before a save. */
    boolean suffice = true;

    private final NaiveSave save;
    private final Program program;

    Lines(NaiveSave save, Program program) {
        this.save = save;
        this.program = program;
        forNames("type", save.types, program.types, this::looksAsSaved);
        for (TypePart saved : save.types) {
            TypePart now = program.type(saved.id);
            if (now == null) {
                forUnused(saved);
            } else {
                forVersion(saved, now);
                forValues(saved, now);
            }
        }
        save.backlogs.values().forEach(this::forSystem);
        int common = Math.min(save.order.size(), program.order.size());
        if (!save.order.subList(0, common).equals(program.order.subList(0, common))) {
            add("order", true, () -> {
                program.order.removeAll(save.order);
                program.order.addAll(0, save.order);
            });
        }
    }

    private void add(String kind, boolean noticeable, Runnable write) {
        missing.add(new Line(kind, noticeable, write));
    }

    private boolean looksAsSaved(TypePart now) {
        return Part.withId(save.types, now.id).isTransient() == now.isTransient();
    }

    private <P extends Part> void forNames(String kind, List<P> saved, List<P> parts, Predicate<P> recognisable) {
        for (P old : saved) {
            P now = Part.withId(parts, old.id);
            boolean reused = Part.named(parts, old.name) != null;
            // Without one of the two, the program looks as if the one had just been renamed to the other.
            parts.stream()
                    .filter(other -> other.formerNames.contains(old.name))
                    .filter(other -> now == null || Part.withId(saved, other.id) == null)
                    .forEach(other -> add("stale name", false, () -> other.formerNames.remove(old.name)));
            if (now == null) {
                suffice &= !reused;
            } else if (!now.name.equals(old.name)) {
                suffice &= Part.named(saved, now.name) == null;
                if (!now.formerNames.contains(old.name)) {
                    boolean passesForAnother = saved.stream().anyMatch(other -> now.formerNames.contains(other.name));
                    boolean passesForAMerge = kind.equals("constant")
                            && parts.stream().anyMatch(other -> other.formerNames.contains(old.name));
                    add(
                            kind + " name",
                            !reused && !passesForAnother && !passesForAMerge && recognisable.test(now),
                            () -> now.formerNames.add(old.name));
                }
            }
        }
    }

    private void forUnused(TypePart saved) {
        if (!program.discards.contains(saved.name)
                && !save.savedOf(saved.id, false).isEmpty()
                && program.types.stream()
                        .anyMatch(type -> type.role == saved.role && Part.withId(save.types, type.id) == null)) {
            add("unused type", true, () -> program.discards.add(saved.name));
        }
    }

    private void forVersion(TypePart saved, TypePart now) {
        if (now.base < saved.base) {
            add("newer build", now.version < saved.version, () -> {});
        } else if (now.base > saved.base && now.version == saved.version) {
            boolean otherFields = !now.isTransient() && saved.fields.size() != now.fields.size();
            now.migrates |= now.version == 1 || otherFields;
            add("version", now.version == 1 || (otherFields && !saved.migrates), () -> {
                now.version++;
                now.migrates = true;
            });
        }
    }

    private void forValues(TypePart saved, TypePart now) {
        if (!saved.isTransient()) {
            forNames(
                    "field", saved.fields, now.fields, field -> !now.mayLose(Part.withId(saved.fields, field.id).name));
            for (FieldPart old : saved.fields) {
                FieldPart field = Part.withId(now.fields, old.id);
                if (field != null) {
                    forNames(
                            "constant",
                            old.constants,
                            field.constants,
                            constant -> !now.mayLose(old.name + "." + Part.withId(old.constants, constant.id).name));
                }
            }
        }
        Set<String> lost = new TreeSet<>();
        save.savedOf(saved.id, false).forEach(row -> row.carry(saved, now, lost));
        lost.removeIf(now::mayLose);
        for (String part : lost) {
            // Whatever else is forgotten about the part goes with it.
            missing.replaceAll(line -> line.kind.equals("constant name") || part.equals(TypePart.ALL)
                    ? new Line(line.kind, false, line.write)
                    : line);
            add("discard", true, () -> now.discards.add(part));
        }
    }

    private void forSystem(Backlog backlog) {
        SystemPart old = backlog.system;
        List<SystemPart> heirs = program.systems.stream()
                .filter(system -> backlog.equals(save.backlogFor(system)))
                .toList();
        List<SystemPart> unnamed = heirs.stream()
                .filter(heir -> !heir.name.equals(old.name) && !heir.formerNames.contains(old.name))
                .toList();
        if (!unnamed.isEmpty()) {
            boolean noticeable = unnamed.size() == heirs.size()
                    && (heirs.size() == 1
                            || heirs.stream().noneMatch(heir -> heir.method().equals(old.method())))
                    && save.backlogs.values().stream()
                            .noneMatch(other ->
                                    heirs.stream().anyMatch(heir -> heir.formerNames.contains(other.system.name)))
                    && gone(old).noneMatch(other -> entities(other).equals(entities(backlog)));
            add("system name", noticeable, () -> unnamed.forEach(heir -> heir.formerNames.add(old.name)));
        } else if (heirs.isEmpty()
                && !program.discards.contains(old.name)
                && program.systems.stream().anyMatch(system -> system.watchesTheSameAs(old) && mayBeNew(system))) {
            add("replaced system", false, () -> program.discards.add(old.name));
        }
    }

    /** A save need not remember a reader that has nothing to read. */
    private boolean mayBeNew(SystemPart system) {
        Backlog backlog = save.backlogFor(system);
        return backlog == null || (!system.filters() && backlog.certain().isEmpty());
    }

    private Stream<Backlog> gone(SystemPart like) {
        return save.backlogs.values().stream()
                .filter(other ->
                        other.system.watchesTheSameAs(like) && Part.withId(program.systems, other.system.id) == null);
    }

    private static Set<Long> entities(Backlog backlog) {
        return new HashSet<>(backlog.certain().stream().map(Row::entity).toList());
    }
}
