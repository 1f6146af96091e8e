package dev.throng.world;

/** What a {@link Field} holds, and so the type of its column. */
public enum FieldKind {
    /** In a {@code boolean[]}. */
    BOOLEAN,
    /** In a {@code byte[]}. */
    BYTE,
    /** In a {@code short[]}. */
    SHORT,
    /** In a {@code char[]}. */
    CHAR,
    /** In an {@code int[]}. */
    INT,
    /** In a {@code long[]}. */
    LONG,
    /** In a {@code float[]}. */
    FLOAT,
    /** In a {@code double[]}. */
    DOUBLE,
    /** One of some named constants, as its position among them, in a {@code short[]}. */
    ENUM,
    /** A set of up to 64 named constants, one bit each, in a {@code long[]}. */
    FLAGS,
    /** An entity or {@link Entity#NONE}, in a {@code long[]}. */
    ENTITY,
    /** Text, never null, in a {@code String[]}. */
    STRING,
    /** A list of primitives, entities, strings or constants, in a {@code FieldList[]}. */
    LIST,
    /** Any object or null, in an {@code Object[]}. Only transient components hold one. */
    OBJECT;

    /** Says whether it is one of the seven primitive kinds that hold a number. */
    public boolean isNumber() {
        return switch (this) {
            case BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE -> true;
            case BOOLEAN, ENUM, FLAGS, ENTITY, STRING, LIST, OBJECT -> false;
        };
    }
}
