package dev.throng.store.refactoring;

import dev.throng.world.ComponentType;
import dev.throng.world.ComponentType.Role;
import dev.throng.world.Field;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A component, singleton or event. Unless it is a tag, it always has its {@link #amount}: a number with the type's id. */
final class TypePart extends Part {
    /** Among {@link #discards}, it stands for the whole type. */
    static final String ALL = "";

    final Role role;
    final List<FieldPart> fields = new ArrayList<>();
    final Set<String> discards = new TreeSet<>();
    Storage storage = Storage.DEFAULT;
    Saving saving = Saving.PLAIN;
    int version = 1;

    /** What the amount is counted from. The engine cannot see it, so to raise it takes a version and a migration. */
    int base;

    boolean migrates;

    TypePart(int id, String name, Role role) {
        super(id, name);
        this.role = role;
    }

    TypePart(TypePart other) {
        super(other);
        role = other.role;
        other.fields.forEach(field -> fields.add(new FieldPart(field)));
        discards.addAll(other.discards);
        storage = other.storage;
        saving = other.saving;
        version = other.version;
        base = other.base;
        migrates = other.migrates;
    }

    FieldPart amount() {
        return withId(fields, id);
    }

    boolean isTransient() {
        return saving == Saving.TRANSIENT;
    }

    /** Says whether the program has accepted the loss of a field, or of a {@code field.CONSTANT}. */
    boolean mayLose(String part) {
        return discards.contains(ALL) || discards.contains(part) || discards.contains(part.replaceAll("\\..*", ""));
    }

    ComponentType<Map<String, Object>> toType() {
        return ComponentType.builder(name)
                .formerly(formerly())
                .role(role)
                .storage(storage)
                .saving(saving)
                .version(version)
                .fields(fields.stream().map(FieldPart::toField).toArray(Field<?>[]::new))
                .build();
    }

    @Override
    public String toString() {
        return "%s %s %s %s version %d base %d%s %s discards %s"
                .formatted(
                        role,
                        super.toString(),
                        storage,
                        saving,
                        version,
                        base,
                        migrates ? " migrates" : "",
                        fields,
                        discards);
    }
}
