package dev.throng.world.schema;

import static java.util.Objects.requireNonNull;

import dev.throng.world.Field;
import dev.throng.world.SaveException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds what saved names stand for now, for components, fields and constants alike. */
public final class FormerNames {
    private FormerNames() {}

    /**
     * Returns the item for each saved name that has one. An item whose own name the save lacks takes a former one first, so
     * a name that was given up can be used again. Of several, it takes one that no other item answers to.
     */
    public static <T> Map<String, T> match(
            Collection<String> saved, List<T> items, Function<T, String> name, Function<T, List<String>> formerNames) {
        Map<String, T> matched = new LinkedHashMap<>();
        Set<String> free = new HashSet<>(saved);
        Set<T> left = new LinkedHashSet<>(items);
        for (int before = -1; before < matched.size(); ) {
            before = matched.size();
            for (T item : List.copyOf(left)) {
                Predicate<String> shared = former -> items.stream()
                        .anyMatch(other -> !other.equals(item)
                                && (name.apply(other).equals(former)
                                        || formerNames.apply(other).contains(former)));
                for (String former : formerNames.apply(item).stream()
                        .sorted(Comparator.comparing(shared::test))
                        .toList()) {
                    if (left.contains(item) && !free.contains(name.apply(item)) && free.remove(former)) {
                        matched.put(former, item);
                        left.remove(item);
                    }
                }
            }
        }
        for (T item : left) {
            for (String former : formerNames.apply(item)) {
                if (matched.containsKey(former) && !saved.contains(name.apply(item))) {
                    throw new SaveException("The save holds " + former + ", which was the name of both "
                            + name.apply(requireNonNull(matched.get(former))) + " and " + name.apply(item)
                            + ". Open it first with a build in which only one of them is @Formerly(\"" + former
                            + "\").");
                }
            }
        }
        left.stream()
                .filter(item -> free.contains(name.apply(item)))
                .forEach(item -> matched.put(name.apply(item), item));
        return matched;
    }

    /** Returns each constant's former names. */
    public static Map<String, List<String>> ofConstants(Field<?> field) {
        return new TreeMap<>(field.formerConstants())
                .entrySet().stream()
                        .collect(Collectors.groupingBy(
                                Map.Entry::getValue,
                                TreeMap::new,
                                Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
    }

    /** Refuses names that were traded, since a save from before looks just like one from after. */
    public static void refuseSwaps(String type, List<Field<?>> fields) {
        refuseSwaps(type, fields.stream().collect(Collectors.toMap(Field::name, Field::formerNames)));
        fields.forEach(field -> refuseSwaps(type + "." + field.name(), ofConstants(field)));
    }

    public static void refuseSwaps(String owner, Map<String, List<String>> formerNames) {
        formerNames.forEach((name, formers) -> {
            ArrayDeque<String> open = new ArrayDeque<>(formers);
            Set<String> passed = new HashSet<>(Set.of(name));
            while (!open.isEmpty()) {
                String other = open.remove();
                List<String> further = passed.add(other) ? formerNames.getOrDefault(other, List.of()) : List.of();
                if (further.contains(name)) {
                    throw new IllegalArgumentException(
                            "In " + owner + ", " + name + " and " + other + " have traded names, "
                                    + "and no save can show whether that has happened to it. Give one of them a new name.");
                }
                open.addAll(further);
            }
        });
    }
}
