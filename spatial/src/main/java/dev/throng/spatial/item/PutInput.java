package dev.throng.spatial.item;

import dev.throng.spatial.shape.Checks;

/** One input of a batch: a constant, or an array of the narrow or the wide type. */
abstract class PutInput {
    static final int CONSTANT = 0;
    static final int NARROW = 1;
    static final int WIDE = 2;

    int kind = CONSTANT;

    private final String name;
    private int length = Integer.MAX_VALUE;

    PutInput(String name) {
        this.name = name;
    }

    final void aim(int kind, int length) {
        this.kind = kind;
        this.length = length;
    }

    final boolean isConstant() {
        return kind == CONSTANT;
    }

    final void checkLength(int rows) {
        if (rows > length) {
            throw Checks.bad("length of the " + name + " array", length, "arrays that reach row " + (rows - 1));
        }
    }
}
