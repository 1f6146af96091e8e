package dev.throng.experiments.file;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A column's name and type. */
public record Heading(String name, CellType type) {
    public Heading {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A column needs a name.");
        }
    }

    public static List<String> names(List<Heading> headings) {
        return headings.stream().map(Heading::name).toList();
    }

    /** Returns the headings, having checked that no two share a name. */
    public static List<Heading> distinct(List<Heading> headings) {
        Set<String> seen = new HashSet<>();
        for (Heading heading : headings) {
            if (!seen.add(heading.name)) {
                throw new IllegalArgumentException(
                        "Two columns are named " + heading.name + ", in " + names(headings) + ". Rename one.");
            }
        }
        return List.copyOf(headings);
    }
}
