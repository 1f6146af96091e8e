package dev.throng.explorer.entity;

import dev.throng.explorer.subject.FieldReader;
import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;

/** A test of one field's value, such as {@code Health.points < 10}. */
record FieldCondition(Field<?> field, CellTest test) {
    interface CellTest {
        boolean passes(Object column, int row);
    }

    static FieldCondition of(Field<?> field, String operator, String text) {
        return new FieldCondition(
                field, operator.equals("~") ? containing(field, text) : comparing(field, operator, text));
    }

    private static CellTest containing(Field<?> field, String text) {
        if (field.kind() == FieldKind.STRING) {
            Pattern part = Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            return (column, row) -> part.matcher(((String[]) column)[row]).find();
        } else if (field.kind() == FieldKind.FLAGS) {
            long flags = ValueText.bits(field, text);
            return (column, row) -> (FieldReader.whole(column, row) & flags) == flags;
        }
        throw new IllegalArgumentException("~ looks in text or flags, and " + field + " is neither. Use = or <.");
    }

    private static CellTest comparing(Field<?> field, String operator, String text) {
        // The sign of the difference is NaN where either side is, so that only != holds.
        DoublePredicate holds = switch (operator) {
            case "<" -> sign -> sign < 0;
            case "<=" -> sign -> sign <= 0;
            case ">" -> sign -> sign > 0;
            case ">=" -> sign -> sign >= 0;
            case "!=" -> sign -> sign != 0;
            default -> sign -> sign == 0;
        };
        return switch (field.kind()) {
            case OBJECT -> throw new IllegalArgumentException(field + " holds objects, which cannot be compared.");
            case STRING -> (column, row) -> holds.test(((String[]) column)[row].compareTo(text));
            case FLOAT, DOUBLE -> {
                double wanted = ((Number) ValueText.parse(field, text)).doubleValue();
                yield (column, row) -> holds.test(difference(FieldReader.number(column, row), wanted));
            }
            default -> {
                long wanted = field.kind() == FieldKind.LIST ? length(field, text) : ValueText.bits(field, text);
                yield (column, row) -> holds.test(Long.compare(FieldReader.whole(column, row), wanted));
            }
        };
    }

    /** NaN equals NaN here, since a user who types it is looking for it. */
    private static double difference(double value, double wanted) {
        return Double.compare(value, wanted) == 0 ? 0 : value - wanted;
    }

    private static long length(Field<?> list, String text) {
        if (!text.matches("\\d{1,10}")) {
            throw new IllegalArgumentException(
                    list + " is a list, which is compared by its length, not with " + text + ".");
        }
        return Long.parseLong(text);
    }

    /** Returns those of a cluster's slots that pass. */
    long filter(Cluster cluster, long slots) {
        Object column = cluster.read(field);
        int offset = cluster.offset(field.owner());
        long passed = 0;
        for (long left = slots; left != 0; left &= left - 1) {
            passed |= test.passes(column, offset + Long.numberOfTrailingZeros(left)) ? left & -left : 0;
        }
        return passed;
    }
}
