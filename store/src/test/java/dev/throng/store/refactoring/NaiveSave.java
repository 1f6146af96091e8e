package dev.throng.store.refactoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.store.refactoring.SystemPart.Watch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a save means: its values, and what each system has yet to be told. */
final class NaiveSave {
    /** Each as the last build that had it described it. */
    final List<TypePart> types = new ArrayList<>();

    final List<Long> entities = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();
    final Map<Integer, Backlog> backlogs = new TreeMap<>();
    final List<String> order = new ArrayList<>();
    private final Set<Integer> knownSystems = new HashSet<>();
    private Program program = new Program();

    List<Row> rowsOf(int type) {
        return rows.stream().filter(row -> row.type() == type).toList();
    }

    /** Returns its values, unread events and unread removals: those that the save must have, or all that it may. */
    List<Row> savedOf(int type, boolean onlyCertain) {
        Stream<Row> unread = watching(type).stream()
                .filter(backlog -> !backlog.system.filters())
                .flatMap(backlog -> backlog.items.stream())
                .filter(item -> item.certain() || !onlyCertain)
                .map(Backlog.Item::row);
        return Stream.concat(rowsOf(type).stream(), unread).toList();
    }

    private List<Backlog> watching(int type) {
        return backlogs.values().stream()
                .filter(backlog -> backlog.system.type == type)
                .toList();
    }

    /** Returns the backlog that a system goes on with, or null if it is really new. */
    Backlog backlogFor(SystemPart system) {
        return backlogs.get(knownSystems.contains(system.id) ? system.id : system.origin);
    }

    /** Hears that a program has opened the save, and fails if it should have been refused. */
    void open(Program next) {
        program = next;
        int common = Math.min(order.size(), next.order.size());
        assertThat(next.order.subList(0, common)).isEqualTo(order.subList(0, common));
        order.addAll(next.order.subList(common, next.order.size()));
        for (TypePart saved : List.copyOf(types)) {
            if (next.type(saved.id) != null) {
                carry(saved, next.type(saved.id));
                types.remove(saved);
            } else if (next.discards.contains(saved.name)) {
                rows.removeAll(rowsOf(saved.id));
                backlogs.values().removeAll(watching(saved.id));
                types.remove(saved);
            }
        }
        next.types.forEach(type -> types.add(new TypePart(type)));
        Map<Integer, Backlog> present = new TreeMap<>();
        next.systems.forEach(system -> present.put(system.id, resume(system)));
        backlogs.values().removeIf(backlog -> next.discards.contains(backlog.system.name));
        backlogs.putAll(present);
        knownSystems.addAll(present.keySet());
        for (TypePart type : types) {
            if (type.isTransient()) {
                rowsOf(type.id).forEach(row -> tell(row, Watch.ADDED, Watch.CHANGED));
            }
        }
    }

    private void carry(TypePart saved, TypePart now) {
        Set<String> lost = new HashSet<>();
        List<Row> certain = savedOf(saved.id, true);
        certain.forEach(row -> row.carry(saved, now, lost));
        assertThat(lost.stream().filter(part -> !now.mayLose(part)))
                .as("lost of %s without a word", saved.name)
                .isEmpty();
        if (saved.base != now.base && !certain.isEmpty() && !saved.isTransient() && !now.isTransient()) {
            assertThat(now.migrates && now.version > saved.version)
                    .as("%s was migrated", saved.name)
                    .isTrue();
        }
        rows.replaceAll(row -> row.type() == saved.id ? row.carry(saved, now, lost) : row);
        for (Backlog backlog : watching(saved.id)) {
            if (!backlog.system.filters()) {
                backlog.items.replaceAll(item -> new Backlog.Item(item.row().carry(saved, now, lost), item.certain()));
            }
        }
    }

    private Backlog resume(SystemPart system) {
        Backlog backlog = new Backlog(new SystemPart(system));
        if (backlogFor(system) != null) {
            backlog.items.addAll(backlogFor(system).items);
        } else if (system.filters()) {
            rowsOf(system.type).forEach(row -> backlog.add(row, true));
        } else {
            // A new reader may start with what others have yet to read. Their backlogs overlap, in any way.
            for (int round = 0; round < 2; round++) {
                watching(system.type).stream()
                        .filter(other -> !other.system.filters())
                        .forEach(other -> other.items.forEach(item -> backlog.add(item.row(), false)));
            }
        }
        return backlog;
    }

    void set(Row row) {
        List<Row> old = rowsOf(row.type()).stream()
                .filter(each -> each.entity() == row.entity())
                .toList();
        rows.removeAll(old);
        rows.add(row);
        if (old.isEmpty()) {
            tell(row, Watch.ADDED, Watch.CHANGED);
        } else if (!old.contains(row)) {
            tell(row, Watch.CHANGED);
        }
    }

    void send(Row event) {
        tell(event, Watch.EVENTS);
    }

    void remove(Row row) {
        rows.remove(row);
        tell(row, Watch.REMOVED);
        watching(row.type()).stream()
                .filter(backlog -> backlog.system.filters())
                .forEach(backlog -> backlog.forget(row.entity()));
    }

    void destroy(long entity) {
        entities.remove((Long) entity);
        rows.stream().filter(row -> row.entity() == entity).toList().forEach(this::remove);
    }

    private void tell(Row row, Watch... watches) {
        for (Backlog backlog : watching(row.type())) {
            SystemPart system = backlog.system;
            if (List.of(watches).contains(system.watch)) {
                if (system.filters() || Part.withId(program.systems, system.id) == null) {
                    backlog.add(row, system.filters());
                } else if (system.watch == Watch.EVENTS || isPaired(system, row)) {
                    backlog.add(row, true);
                }
            }
        }
    }

    /** A class with systems for both additions and removals hears only of the removals whose additions it saw. */
    private boolean isPaired(SystemPart removals, Row row) {
        List<SystemPart> partners = program.systems.stream()
                .filter(other -> other.watch == Watch.ADDED
                        && other.type == removals.type
                        && other.className().equals(removals.className()))
                .toList();
        return partners.isEmpty()
                || partners.stream().anyMatch(other -> !backlogs.get(other.id).isDue(row.entity()));
    }
}
