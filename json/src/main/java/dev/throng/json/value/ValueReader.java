package dev.throng.json.value;

import dev.throng.json.text.Names;
import dev.throng.json.text.Node;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the values of fields, in the forms that {@link SavedEntity} has. */
public final class ValueReader {
    private ValueReader() {}

    /** Finds the fields that an object gives. That of a nested record is written by its path, or nested in turn. */
    public static Map<Field<?>, Node> fields(ComponentType<?> type, Node object) {
        Map<Field<?>, Node> given = new LinkedHashMap<>();
        collect(type, object, "", given);
        return given;
    }

    private static void collect(ComponentType<?> type, Node object, String prefix, Map<Field<?>, Node> given) {
        for (Node member : object.members()) {
            String path = prefix.isEmpty() ? member.key() : prefix + member.key();
            Field<?> field = find(type, path);
            if (field != null) {
                Node earlier = given.put(field, member);
                if (earlier != null) {
                    throw member.error("this is given on line " + earlier.line() + " too. Keep one of them.");
                }
            } else if (type.fields().stream().anyMatch(each -> each.name().startsWith(path + "."))) {
                collect(type, member, path + ".", given);
            } else {
                throw member.error(Names.unknown(
                        type + " field",
                        path,
                        type.fields().stream().map(Field::name).toList()));
            }
        }
    }

    private static @Nullable Field<?> find(ComponentType<?> type, String name) {
        for (Field<?> field : type.fields()) {
            if (field.name().equals(name)) {
                return field;
            }
        }
        return null;
    }

    /** Reads a field's value. The function reads each entity in it that is not null. */
    public static Object read(Field<?> field, Node node, ToLongFunction<Node> entities) {
        return read(field, field.kind(), node, entities);
    }

    private static Object read(Field<?> field, FieldKind kind, Node node, ToLongFunction<Node> entities) {
        return switch (kind) {
            case BOOLEAN -> Boolean.valueOf(node.bool());
            case BYTE -> Byte.valueOf((byte) Numbers.whole(node, Byte.MIN_VALUE, Byte.MAX_VALUE));
            case SHORT -> Short.valueOf((short) Numbers.whole(node, Short.MIN_VALUE, Short.MAX_VALUE));
            case INT -> Integer.valueOf((int) Numbers.whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case LONG -> Long.valueOf(Numbers.whole(node));
            case FLOAT -> Float.valueOf(Numbers.toFloat(node));
            case DOUBLE -> Double.valueOf(Numbers.toDouble(node));
            case CHAR -> character(node);
            case STRING -> node.string();
            case ENUM -> constant(field, node);
            case FLAGS ->
                node.elements().stream().map(each -> constant(field, each)).collect(Collectors.toSet());
            case ENTITY -> Long.valueOf(node.kind == Node.Kind.NULL ? Entity.NONE : entities.applyAsLong(node));
            case LIST ->
                node.elements().stream()
                        .map(each -> read(field, field.elementKind(), each, entities))
                        .toList();
            case OBJECT -> throw node.error(field + " holds an object, which JSON cannot give. Leave it out.");
        };
    }

    private static Character character(Node node) {
        if (node.kind != Node.Kind.STRING || node.text().length() != 1) {
            throw node.expected("a string of one UTF-16 character");
        }
        return node.text().charAt(0);
    }

    private static String constant(Field<?> field, Node node) {
        if (!field.constants().contains(node.string())) {
            throw node.error(Names.unknown("constant", node.text(), field.constants()));
        }
        return node.text();
    }
}
