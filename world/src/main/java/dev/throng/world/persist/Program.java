package dev.throng.world.persist;

import dev.throng.world.ComponentType;
import dev.throng.world.SaveException;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.schedule.Reading;
import dev.throng.world.schema.AllowedChanges;
import dev.throng.world.schema.Layouts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a program says about itself that a save must be held against.
 *
 * @param orders the lists of names whose positions are saved, by what they are of
 */
public record Program(AllowedChanges allowed, List<Reading> systems, Map<String, List<String>> orders) {
    /** Refuses a state whose meaning the program would change, beyond what converting its values finds. */
    void check(State state, Map<SavedType, TypeStore> stores) {
        Map<String, List<String>> saved = Notes.read(state.numbers);
        orders.forEach((what, names) -> checkOrder(what, names, saved.getOrDefault(Notes.ORDER + what, List.of())));
        List<String> migrated = saved.get(Notes.MIGRATIONS);
        stores.forEach((old, store) -> {
            ComponentType<?> type = store.type;
            if (migrated != null
                    && allowed.migrations.containsKey(type)
                    && !migrated.contains(old + " " + type.version())
                    && old.type.version() == type.version()
                    && !Layouts.sameColumns(old.type.fields(), Layouts.savedFields(type))
                    && state.dependsOn(old)) {
                throw new SaveException(
                        type + " has other fields than were saved, and a new migration, which would not "
                                + "run: its version is still " + type.version() + ". Raise it: version = "
                                + (type.version() + 1)
                                + ", in the record's annotation.");
            }
        });
    }

    private void checkOrder(String what, List<String> names, List<String> saved) {
        for (int i = 0; i < Math.min(names.size(), saved.size()); i++) {
            if (!names.get(i).equals(saved.get(i)) && !allowed.discardedNames.contains(what + " " + saved.get(i))) {
                List<String> wanted =
                        Stream.concat(saved.stream(), names.stream()).distinct().toList();
                throw new SaveException(
                        "The save has the " + what + " \"" + saved.get(i) + "\" where the program has \""
                                + names.get(i)
                                + "\", which would change what its values mean. Keep the saved order, and add at the "
                                + "end: " + wanted.stream().collect(Collectors.joining("\", \"", "\"", "\""))
                                + ". If it was only renamed, say so with the builder's discard(\"" + what + " "
                                + saved.get(i) + "\").");
            }
        }
    }

    /** A type that takes the name next must not seem to have had a migration. */
    private boolean isGivenUp(String name) {
        return allowed.migrations.keySet().stream()
                .anyMatch(type -> type.formerNames().contains(name));
    }

    /** Gives a world its notes. What earlier programs noted stays, since one of them may open the save again. */
    public void note(Notes notes, TypeStores stores, Map<String, List<String>> saved) {
        systems.stream()
                .filter(Reading::filters)
                .forEach(system -> notes.filters.add(new Notes.Filter(
                        system.name(),
                        system.added().stream().map(stores::of).toList(),
                        system.changed().stream().map(stores::of).toList(),
                        false)));
        saved.forEach((key, texts) -> {
            if (!key.startsWith(Notes.FILTER)) {
                notes.put(key, texts);
            }
        });
        orders.forEach((what, names) -> notes.put(
                Notes.ORDER + what,
                Stream.concat(
                                names.stream(),
                                saved.getOrDefault(Notes.ORDER + what, List.of()).stream()
                                        .skip(names.size()))
                        .toList()));
        notes.put(
                Notes.MIGRATIONS,
                Stream.concat(
                                saved.getOrDefault(Notes.MIGRATIONS, List.of()).stream()
                                        .filter(text -> !isGivenUp(text.substring(0, text.lastIndexOf(' ')))),
                                allowed.migrations.keySet().stream().map(type -> type + " " + type.version()))
                        .distinct()
                        .toList());
    }
}
