package dev.throng.json.value;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Reads the values of fields, in the forms that {@link SavedEntity} has. */
public final class ValueReader {
    private ValueReader() {}

    /** Reads a field's value. The function reads each entity in it that is not null. */
    public static Object read(Field<?> field, JsonValue node, ToLongFunction<JsonValue> entities) {
        return read(field, field.kind(), node, entities);
    }

    private static Object read(Field<?> field, FieldKind kind, JsonValue node, ToLongFunction<JsonValue> entities) {
        return switch (kind) {
            case BOOLEAN -> Boolean.valueOf(node.bool());
            case BYTE -> Byte.valueOf((byte) NumberReader.whole(node, Byte.MIN_VALUE, Byte.MAX_VALUE));
            case SHORT -> Short.valueOf((short) NumberReader.whole(node, Short.MIN_VALUE, Short.MAX_VALUE));
            case INT -> Integer.valueOf((int) NumberReader.whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case LONG -> Long.valueOf(NumberReader.whole(node));
            case FLOAT -> Float.valueOf(NumberReader.toFloat(node));
            case DOUBLE -> Double.valueOf(NumberReader.toDouble(node));
            case CHAR -> character(node);
            case STRING -> node.string();
            case ENUM -> constant(field, node);
            case FLAGS -> flags(field, node);
            case ENTITY -> Long.valueOf(node.kind == JsonValue.Kind.NULL ? Entity.NONE : entities.applyAsLong(node));
            case LIST ->
                node.elements().stream()
                        .map(each -> read(field, field.elementKind(), each, entities))
                        .toList();
            case OBJECT -> throw node.error(field + " holds an object, which JSON cannot give. Leave it out.");
        };
    }

    private static Character character(JsonValue node) {
        if (node.kind != JsonValue.Kind.STRING || node.text().length() != 1) {
            throw node.expected("a string of one UTF-16 character");
        }
        return node.text().charAt(0);
    }

    private static String constant(Field<?> field, JsonValue node) {
        String constant = field.constants().contains(node.string())
                ? node.text()
                : field.formerConstants().get(node.text());
        if (constant == null) {
            throw node.error(NameHints.unknown("constant", node.text(), field.constants()));
        }
        return constant;
    }

    private static Set<String> flags(Field<?> field, JsonValue array) {
        Map<String, JsonValue> given = new LinkedHashMap<>();
        for (JsonValue element : array.elements()) {
            JsonValue earlier = given.putIfAbsent(constant(field, element), element);
            if (earlier != null && !earlier.text().equals(element.text())) {
                throw element.error(NameHints.givenBefore(earlier.text(), earlier));
            }
        }
        return given.keySet();
    }
}
