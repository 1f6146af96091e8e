package dev.throng.world.table;

/**
 * The way from one table to the one that differs in one component. Whoever keeps the route that was last taken can move
 * the next entity without first waiting to learn its table. The benchmark add-remove-table holds this.
 */
public final class Route {
    final Table source;
    final Table target;
    final RowCopier copier;
    /** From row 0 of the source to row 0 of the target. */
    final long placeDifference;

    private final long sourcePlace;
    /** The capacity of the target, or 0 once the copier's arrays are not the tables' any more. */
    private int room;

    Route(Table source, Table target, RowCopier copier) {
        this.source = source;
        this.target = target;
        this.copier = copier;
        sourcePlace = source.firstPlace;
        placeDifference = target.firstPlace - sourcePlace;
        room = target.capacity();
    }

    boolean isOpen() {
        return target.size() < room;
    }

    void close() {
        room = 0;
    }

    /** Says whether the entity in a place can take this route now. */
    public boolean admits(long place) {
        return Place.isWithinTable(place ^ sourcePlace) && isOpen();
    }

    /** Moves a row's entity, and returns its new row. The route must be open. */
    public int take(int row) {
        return source.pass(row, this);
    }

    public int targetId() {
        return target.id;
    }
}
