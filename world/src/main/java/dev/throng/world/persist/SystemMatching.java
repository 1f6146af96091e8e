package dev.throng.world.persist;

import static java.util.Objects.requireNonNull;

import dev.throng.world.SaveException;
import dev.throng.world.schedule.Reading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Decides which system goes on where each saved one left off, so that one with a new name is not told the past again. A new
 * system takes the place of one that is gone if they watch the same type and no other choice is as likely.
 */
final class SystemMatching {
    /**
     * A system that a save has a place for.
     *
     * @param watches what it watches, as {@link Reading#watches}; empty if the save does not say
     * @param progress equal for two systems that have the same things yet to read
     * @param absent whether the last program lacked it too
     */
    record Saved(String name, Set<String> watches, Object progress, boolean absent) {
        boolean couldBe(Reading system) {
            return watches.isEmpty() ? system.filters() : !Collections.disjoint(watches, system.watches());
        }
    }

    private final List<Saved> gone = new ArrayList<>();
    private final List<Reading> fresh = new ArrayList<>();
    private final Map<String, List<String>> heirs = new HashMap<>();

    SystemMatching(List<Saved> saved, List<Reading> systems, Set<String> discarded) {
        Set<String> names = systems.stream().map(Reading::name).collect(Collectors.toSet());
        for (Saved each : saved) {
            heirs.put(each.name, new ArrayList<>(names.contains(each.name) ? List.of(each.name) : List.of()));
        }
        saved.stream().filter(each -> !names.contains(each.name)).forEach(gone::add);
        systems.stream().filter(system -> !heirs.containsKey(system.name())).forEach(fresh::add);
        for (Reading system : List.copyOf(fresh)) {
            // Of several former names, one that is still in use is that of the system which it was once split from.
            // Otherwise the last is the latest.
            saved.stream()
                    .filter(each -> system.formerNames().contains(each.name))
                    .min(Comparator.comparing((Saved each) -> names.contains(each.name))
                            .thenComparing(each -> -system.formerNames().indexOf(each.name)))
                    .ifPresent(each -> pair(system, each));
        }
        gone.removeIf(each -> discarded.contains(each.name));
        pairBy(name -> name.substring(name.lastIndexOf('.') + 1));
        pairBy(name -> "");
        fresh.forEach(this::refuseIfUnclear);
    }

    private void pair(Reading system, Saved saved) {
        requireNonNull(heirs.get(saved.name)).add(system.name());
        fresh.remove(system);
        gone.remove(saved);
    }

    /** Pairs those that agree in a part of their names, where it makes no difference which goes with which. */
    private void pairBy(UnaryOperator<String> part) {
        for (Reading system : List.copyOf(fresh)) {
            String key = part.apply(system.name());
            List<Saved> candidates = gone.stream()
                    .filter(each ->
                            each.couldBe(system) && part.apply(each.name).equals(key))
                    .toList();
            long rivals = fresh.stream()
                    .filter(other -> part.apply(other.name()).equals(key)
                            && candidates.stream().anyMatch(each -> each.couldBe(other)))
                    .count();
            if (!candidates.isEmpty()
                    && rivals <= candidates.size()
                    && candidates.stream()
                            .allMatch(each -> !each.absent && each.progress.equals(candidates.get(0).progress))) {
                pair(system, candidates.get(0));
            }
        }
    }

    private void refuseIfUnclear(Reading system) {
        List<String> candidates = gone.stream()
                .filter(each -> each.couldBe(system))
                .map(Saved::name)
                .toList();
        if (!candidates.isEmpty()) {
            throw new SaveException(
                    "The system " + system.name() + " is new, and the save remembers how far " + candidates
                            + " had read, which the program lacks. If a system was renamed, annotate it with @Formerly(\""
                            + candidates.get(0) + "\"). If one is gone for good, say so with the builder's discard(\""
                            + candidates.get(0) + "\").");
        }
    }

    /** Returns the systems that no other has taken the place of. */
    List<Saved> gone() {
        return gone;
    }

    /** Returns the names under which a saved system's progress is to be restored. */
    List<String> heirsOf(String saved) {
        return gone.stream().anyMatch(each -> each.name.equals(saved))
                ? List.of(saved)
                : heirs.getOrDefault(saved, List.of());
    }
}
