package dev.throng.world.transaction;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.column.Salt;
import dev.throng.world.index.IndexScan;
import dev.throng.world.index.SortKey;
import org.jspecify.annotations.Nullable;

/** Entities in order of a value and then their index. It is copied on write as a {@link Trie} is; null is the empty one. */
final class Treap {
    private final Object draft;
    private final SortKey key;
    private final long entity;
    private @Nullable Treap left;
    private @Nullable Treap right;

    private Treap(Object draft, SortKey key, long entity) {
        this.draft = draft;
        this.key = key;
        this.entity = entity;
    }

    private Treap with(@Nullable Treap left, @Nullable Treap right, Object draft) {
        Treap node = this.draft.equals(draft) ? this : new Treap(draft, key, entity);
        node.left = left;
        node.right = right;
        return node;
    }

    private boolean outranks(Treap other) {
        return Salt.of(entity) > Salt.of(other.entity);
    }

    private static int compare(SortKey key, long entity, Treap node) {
        int order = key.compareTo(node.key);
        return order != 0 ? order : Integer.compare(Handles.index(entity), Handles.index(node.entity));
    }

    static Treap insert(@Nullable Treap node, SortKey key, long entity, Object draft) {
        if (node == null) {
            return new Treap(draft, key, entity);
        } else if (compare(key, entity, node) < 0) {
            Treap child = insert(node.left, key, entity, draft);
            return child.outranks(node)
                    ? child.with(child.left, node.with(child.right, node.right, draft), draft)
                    : node.with(child, node.right, draft);
        }
        Treap child = insert(node.right, key, entity, draft);
        return child.outranks(node)
                ? child.with(node.with(node.left, child.left, draft), child.right, draft)
                : node.with(node.left, child, draft);
    }

    static @Nullable Treap remove(@Nullable Treap node, SortKey key, long entity, Object draft) {
        if (node == null) {
            return null;
        }
        int order = compare(key, entity, node);
        if (order == 0) {
            return join(node.left, node.right, draft);
        }
        return order < 0
                ? node.with(remove(node.left, key, entity, draft), node.right, draft)
                : node.with(node.left, remove(node.right, key, entity, draft), draft);
    }

    private static @Nullable Treap join(@Nullable Treap low, @Nullable Treap high, Object draft) {
        if (low == null || high == null) {
            return low == null ? high : low;
        }
        return low.outranks(high)
                ? low.with(low.left, join(low.right, high, draft), draft)
                : high.with(join(low, high.left, draft), high.right, draft);
    }

    static void scan(@Nullable Treap node, IndexScan scan, LongList into) {
        if (node == null || into.size() >= scan.limit()) {
            return;
        }
        Treap lower = scan.isBelow(node.key) ? null : node.left;
        Treap higher = scan.isAbove(node.key) ? null : node.right;
        scan(scan.descending() ? higher : lower, scan, into);
        if (scan.covers(node.key) && into.size() < scan.limit()) {
            into.add(node.entity);
        }
        scan(scan.descending() ? lower : higher, scan, into);
    }
}
