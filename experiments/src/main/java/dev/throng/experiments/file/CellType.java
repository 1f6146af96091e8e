package dev.throng.experiments.file;

import java.math.BigDecimal;

/** What the cells of a column hold. */
public enum CellType {
    BOOLEAN,
    INTEGER,
    FLOAT,
    DOUBLE,
    TEXT;

    /** Returns the narrowest type that holds a value. */
    public static CellType of(Object value) {
        if (value instanceof Boolean) {
            return BOOLEAN;
        } else if (value instanceof Float) {
            return FLOAT;
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            return INTEGER;
        }
        return value instanceof Double ? DOUBLE : TEXT;
    }

    /** Returns a value as a cell. NaN is a missing number. */
    public static String cell(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value instanceof Number number && Double.isNaN(number.doubleValue()) ? "" : value.toString();
    }

    /** Returns the narrowest type that holds the values of both. */
    public CellType with(CellType other) {
        return this == other ? this : isNumber() && other.isNumber() ? DOUBLE : TEXT;
    }

    private boolean isNumber() {
        return this != BOOLEAN && this != TEXT;
    }

    /** Returns this type, or a wider one if the cell was written when the column held something else. */
    CellType holding(String cell) {
        try {
            if (this == BOOLEAN) {
                return cell.isEmpty() || cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false") ? this : TEXT;
            } else if (this == INTEGER && !cell.isEmpty()) {
                Long.parseLong(cell);
            } else if (isNumber() && !cell.isEmpty()) {
                Double.parseDouble(cell);
            }
            return this;
        } catch (NumberFormatException e) {
            return this == INTEGER ? DOUBLE.holding(cell) : TEXT;
        }
    }

    /** Returns one spelling for all cells of the same value, such as 1 and 1.0. */
    public String normalise(String cell) {
        if (this == BOOLEAN && holding(cell) == BOOLEAN) {
            return String.valueOf(Boolean.parseBoolean(cell));
        }
        try {
            return isNumber() ? new BigDecimal(cell).stripTrailingZeros().toString() : cell;
        } catch (NumberFormatException e) {
            return cell;
        }
    }
}
