package dev.throng.world.transaction;

import dev.throng.world.column.Block;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows by entity index, in a tree that is copied on write. A node is changed in place only by the draft that made it,
 * so a tree that has been published never changes.
 */
final class Trie {
    /** One entity's value, which is never written again. */
    record Row(long entity, Block value) {}

    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;

    private final Object draft;
    private final int shift;
    private final @Nullable Object[] children;

    private Trie(Object draft, int shift, @Nullable Object[] children) {
        this.draft = draft;
        this.shift = shift;
        this.children = children;
    }

    static Trie empty(Object draft) {
        return new Trie(draft, 0, new Object[WIDTH]);
    }

    @Nullable
    Row get(int index) {
        Object at = (index >>> shift) < WIDTH && index >= 0 ? this : null;
        while (at instanceof Trie node) {
            at = node.children[(index >>> node.shift) % WIDTH];
        }
        return (Row) at;
    }

    /** Returns the tree with a row put in, or with null taken out. */
    Trie with(int index, @Nullable Row row, Object draft) {
        if ((index >>> shift) >= WIDTH) {
            Trie root = new Trie(draft, shift + BITS, new Object[WIDTH]);
            root.children[0] = this;
            return root.with(index, row, draft);
        }
        Trie node = this.draft.equals(draft) ? this : new Trie(draft, shift, children.clone());
        int slot = index >>> shift;
        if (shift == 0) {
            node.children[slot] = row;
        } else {
            Trie child =
                    children[slot] instanceof Trie known ? known : new Trie(draft, shift - BITS, new Object[WIDTH]);
            node.children[slot] = child.with(index - (slot << shift), row, draft);
        }
        return node;
    }

    /** Visits the rows by rising index. */
    void forEach(Consumer<Row> action) {
        for (Object child : children) {
            if (child instanceof Trie node) {
                node.forEach(action);
            } else if (child instanceof Row row) {
                action.accept(row);
            }
        }
    }
}
