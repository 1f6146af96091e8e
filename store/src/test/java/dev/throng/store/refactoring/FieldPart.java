package dev.throng.store.refactoring;

import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.util.ArrayList;
import java.util.List;

/** A field, or if {@link #isList} a list of its kind. */
final class FieldPart extends Part {
    final List<Part> constants = new ArrayList<>();
    final boolean isList;
    FieldKind kind;

    FieldPart(int id, String name, FieldKind kind, boolean isList) {
        super(id, name);
        this.kind = kind;
        this.isList = isList;
    }

    FieldPart(FieldPart other) {
        super(other);
        kind = other.kind;
        isList = other.isList;
        other.constants.forEach(constant -> constants.add(new Part(constant)));
    }

    Field<?> toField() {
        List<String> names = constants.stream().map(constant -> constant.name).toList();
        Field<?> field =
                Field.of(name, isList ? FieldKind.LIST : kind, kind, names).formerly(formerly());
        for (Part constant : constants) {
            field = field.constantFormerly(constant.name, constant.formerly());
        }
        return field;
    }

    @Override
    public String toString() {
        return kind + (isList ? "[] " : " ") + super.toString() + (constants.isEmpty() ? "" : " of " + constants);
    }
}
