package dev.throng.store.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One build of a game. A new one has nothing, as a tool has. */
final class Program {
    final List<TypePart> types = new ArrayList<>();
    final List<SystemPart> systems = new ArrayList<>();
    final List<String> order = new ArrayList<>();

    /** Names of whole types and of systems. */
    final Set<String> discards = new TreeSet<>();

    Program copy() {
        Program copy = new Program();
        types.forEach(type -> copy.types.add(new TypePart(type)));
        systems.forEach(system -> copy.systems.add(new SystemPart(system)));
        copy.order.addAll(order);
        copy.discards.addAll(discards);
        return copy;
    }

    TypePart type(int id) {
        return Part.withId(types, id);
    }

    @Override
    public String toString() {
        return Stream.of(types, systems, List.of("order " + order + ", discards " + discards))
                .flatMap(List::stream)
                .map(line -> "\n    " + line)
                .collect(Collectors.joining());
    }
}
