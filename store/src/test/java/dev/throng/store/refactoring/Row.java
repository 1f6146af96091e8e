package dev.throng.store.refactoring;

import dev.throng.world.FieldKind;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A whole value of a component, singleton or event, by the ids of its fields. */
record Row(int type, long entity, Map<Integer, Object> values) {
    static Row of(TypePart type, long entity, Function<FieldPart, Object> value) {
        Map<Integer, Object> values = new TreeMap<>();
        type.fields.forEach(field -> values.put(field.id, value.apply(field)));
        return new Row(type.id, entity, values);
    }

    static Row fromEngine(TypePart type, long entity, Map<String, Object> value) {
        return of(type, entity, field -> Values.fromEngine(field.constants, value.get(field.name)));
    }

    Map<String, Object> toEngine(TypePart type) {
        Map<String, Object> value = new HashMap<>();
        type.fields.forEach(field -> value.put(field.name, Values.toEngine(field, values.get(field.id))));
        return value;
    }

    /** Returns what it must be in another build, and notes what that loses, as {@code discard} would name it. */
    Row carry(TypePart saved, TypePart now, Collection<String> lost) {
        if (saved.isTransient() || now.isTransient()) {
            if (!saved.isTransient() && !equals(of(saved, entity, Values::zero))) {
                lost.add(TypePart.ALL);
            }
            return of(now, entity, Values::zero);
        }
        // A migration says for itself what becomes of each value.
        Collection<String> losses = saved.base == now.base ? lost : new HashSet<>();
        for (FieldPart old : saved.fields) {
            if (Part.withId(now.fields, old.id) == null
                    && (old.kind == FieldKind.ENUM || !values.get(old.id).equals(Values.zero(old)))) {
                losses.add(old.name);
            }
        }
        return of(now, entity, field -> {
            FieldPart old = Part.withId(saved.fields, field.id);
            Object value = values.get(field.id);
            return old == null
                    ? Values.zero(field)
                    : carry(old, field, field.id == type ? (Double) value + (now.base - saved.base) : value, losses);
        });
    }

    private static Object carry(FieldPart old, FieldPart field, Object value, Collection<String> lost) {
        if (old.kind == FieldKind.STRING) {
            return value;
        } else if (old.constants.isEmpty() || (old.kind == FieldKind.FLAGS && field.kind == FieldKind.ENUM)) {
            Object kept = old.constants.isEmpty() ? Values.cast(field, value) : Values.zero(field);
            if (!value.equals(old.constants.isEmpty() ? kept : Set.of())) {
                lost.add(old.name);
            }
            return kept;
        }
        Set<Integer> kept = new HashSet<>();
        for (Part constant : old.constants) {
            if (value instanceof Set<?> flags ? flags.contains(constant.id) : value.equals(constant.id)) {
                if (Part.withId(field.constants, constant.id) == null) {
                    lost.add(old.name + "." + constant.name);
                } else {
                    kept.add(constant.id);
                }
            }
        }
        return field.kind == FieldKind.FLAGS ? kept : kept.isEmpty() ? Values.zero(field) : value;
    }
}
