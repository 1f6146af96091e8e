package dev.throng.world.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts systems in order: as given, but for what their constraints demand. */
final class Sequence {
    private final List<SystemDraft> given;
    private final List<String> phases;
    private final Map<String, SystemDraft> byName = new HashMap<>();
    private final Map<SystemDraft, List<SystemDraft>> predecessors = new HashMap<>();
    private final Set<SystemDraft> placed = new LinkedHashSet<>();
    private final List<SystemDraft> path = new ArrayList<>();

    /** The phases come in order, and include the drawing groups. */
    Sequence(List<SystemDraft> given, List<String> phases) {
        this.given = given;
        this.phases = phases;
    }

    List<SystemDraft> order() {
        for (SystemDraft system : given) {
            if (byName.put(system.name, system) != null) {
                throw new IllegalArgumentException(
                        "Two systems are named " + system + ". Add it once, or rename one with SystemSpec.named.");
            }
            if (!phases.contains(system.phase)) {
                throw new IllegalArgumentException(
                        system + " runs in the phase \"" + system.phase + "\", but the world has " + "only " + phases
                                + ". Name it in the builder's phases or drawingGroup.");
            }
        }
        for (SystemDraft system : given) {
            system.after.forEach(name -> constrain(named(name, system), system));
            system.afterIfPresent.stream()
                    .flatMap(name -> Stream.ofNullable(byName.get(name)))
                    .filter(first -> first.phase.equals(system.phase))
                    .forEach(first -> constrain(first, system));
            system.before.forEach(name -> constrain(system, named(name, system)));
        }
        given.forEach(this::place);
        return List.copyOf(placed);
    }

    private SystemDraft named(String name, SystemDraft asker) {
        SystemDraft system = byName.get(name);
        if (system == null) {
            throw new IllegalArgumentException(
                    asker + " is ordered against " + name + ", but the world's systems are " + given + ".");
        }
        return system;
    }

    private void constrain(SystemDraft first, SystemDraft second) {
        if (phases.indexOf(first.phase) > phases.indexOf(second.phase)) {
            throw new IllegalArgumentException(first + " must run before " + second + ", but its phase \"" + first.phase
                    + "\" comes after \"" + second.phase + "\". Move one of them.");
        } else if (first.phase.equals(second.phase)) {
            predecessors.computeIfAbsent(second, unused -> new ArrayList<>()).add(first);
        }
    }

    private void place(SystemDraft system) {
        if (path.contains(system)) {
            throw new IllegalArgumentException("Each of these systems must run after the next, and the last after the "
                    + "first: " + path.subList(path.indexOf(system), path.size()) + ". Drop one constraint.");
        }
        if (!placed.contains(system)) {
            path.add(system);
            predecessors.getOrDefault(system, List.of()).stream()
                    .sorted(Comparator.comparingInt(given::indexOf))
                    .forEachOrdered(this::place);
            path.remove(path.size() - 1);
            placed.add(system);
        }
    }
}
