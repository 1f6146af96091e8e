package dev.throng.store.refactoring;

import dev.throng.world.FieldKind;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The model's values: a {@code Double}, a list of them, a string, a constant's id or a set of ids. */
final class Values {
    static final List<FieldKind> NUMBERS =
            List.of(FieldKind.BYTE, FieldKind.SHORT, FieldKind.INT, FieldKind.LONG, FieldKind.FLOAT, FieldKind.DOUBLE);

    private static final double[] SAMPLES = {0, 1, 2, 3, 5, -7, 100, 300, -70_000, 0.5, 0.1, 0x1p40 + 1};

    private Values() {}

    static Object zero(FieldPart field) {
        return switch (field.kind) {
            case STRING -> "";
            case ENUM -> field.constants.get(0).id;
            case FLAGS -> Set.of();
            default -> field.isList ? List.of() : 0.0;
        };
    }

    static Object any(FieldPart field, Random random) {
        if (field.isList) {
            return IntStream.range(0, random.nextInt(3))
                    .mapToObj(i -> anyNumber(field, random))
                    .toList();
        }
        return switch (field.kind) {
            case STRING -> "text " + random.nextInt(100);
            case ENUM -> field.constants.get(random.nextInt(field.constants.size())).id;
            case FLAGS ->
                field.constants.stream()
                        .filter(constant -> random.nextInt(3) == 0)
                        .map(constant -> constant.id)
                        .collect(Collectors.toSet());
            default -> anyNumber(field, random);
        };
    }

    private static Object anyNumber(FieldPart field, Random random) {
        return cast(field, SAMPLES[random.nextInt(SAMPLES.length)]);
    }

    /** Returns what a field keeps of a number, or of a list of them. */
    static Object cast(FieldPart field, Object value) {
        return value instanceof List<?> list
                ? list.stream().map(element -> cast(field, element)).toList()
                : box(field.kind, (Double) value).doubleValue();
    }

    private static Number box(FieldKind kind, double number) {
        return switch (kind) {
            case BYTE -> Byte.valueOf((byte) (long) number);
            case SHORT -> Short.valueOf((short) (long) number);
            case INT -> Integer.valueOf((int) (long) number);
            case LONG -> Long.valueOf((long) number);
            case FLOAT -> Float.valueOf((float) number);
            default -> Double.valueOf(number);
        };
    }

    static Object toEngine(FieldPart field, Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(element -> toEngine(field, element)).toList();
        } else if (value instanceof Set<?> set) {
            return set.stream().map(element -> toEngine(field, element)).collect(Collectors.toSet());
        } else if (value instanceof Integer constant) {
            return Part.withId(field.constants, constant).name;
        }
        return value instanceof Double number ? box(field.kind, number) : value;
    }

    /** Reads a value whose constants have their names among these. */
    static Object fromEngine(List<Part> constants, Object value) {
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.getDouble(value, i))
                    .toList();
        } else if (value instanceof Set<?> set) {
            return set.stream().map(element -> fromEngine(constants, element)).collect(Collectors.toSet());
        } else if (value instanceof Number number) {
            return number.doubleValue();
        }
        return constants.isEmpty() ? value : Part.named(constants, (String) value).id;
    }
}
