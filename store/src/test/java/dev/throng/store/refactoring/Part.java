package dev.throng.store.refactoring;

import java.util.ArrayList;
import java.util.List;

/** Something in a program that has a name. The engine sees only the names, and the model goes only by the id. */
class Part {
    final int id;
    final List<String> formerNames = new ArrayList<>();
    String name;

    Part(int id, String name) {
        this.id = id;
        this.name = name;
    }

    Part(Part other) {
        this(other.id, other.name);
        formerNames.addAll(other.formerNames);
    }

    /** Returns null if there is none. */
    static <P extends Part> P withId(List<P> parts, int id) {
        return parts.stream().filter(part -> part.id == id).findFirst().orElse(null);
    }

    /** Returns null if there is none. */
    static <P extends Part> P named(List<P> parts, String name) {
        return parts.stream().filter(part -> part.name.equals(name)).findFirst().orElse(null);
    }

    String[] formerly() {
        return formerNames.toArray(String[]::new);
    }

    @Override
    public String toString() {
        return name + "#" + id + (formerNames.isEmpty() ? "" : " formerly " + formerNames);
    }
}
