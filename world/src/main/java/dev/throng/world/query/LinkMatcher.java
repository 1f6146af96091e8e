package dev.throng.world.query;

import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.link.LinkCells;
import dev.throng.world.table.Table;

/** Decides which rows have a link to a target that matches. Threads may share it. */
final class LinkMatcher {
    private final TypeStore store;
    private final int column;
    private final Matcher target;

    LinkMatcher(EntityDirectory directory, Terms.LinkTerm term) {
        store = directory.stores.of(term.link().owner());
        column = term.link().column();
        target = new Matcher(directory, term.target());
    }

    /** Returns those of a cluster's rows that match. Each must have the link's component. */
    long among(long rows, Table table, int word) {
        long matches = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            matches |= matches(table, (word << 6) + Long.numberOfTrailingZeros(left)) ? left & -left : 0;
        }
        return matches;
    }

    private boolean matches(Table table, int row) {
        Object links = store.values.at(store.blockOf(table)).columns[column];
        int at = store.rowOf(table, row);
        for (int i = 0; i < LinkCells.size(links, at); i++) {
            if (target.contains(LinkCells.target(links, at, i))) {
                return true;
            }
        }
        return false;
    }
}
