package dev.throng.spatial.search;

import dev.throng.spatial.Diagnostics.QueryRecord;

/** What a query is asked. */
enum QueryType {
    COLLECT,
    COUNT,
    NEAREST,
    CAST,
    SIGHT,
    PAIRS,
    PAIRS_WITH,
    ITEM,
    /** Only notes which indexes a view stands for. */
    RESOLVE;

    /** Returns what the diagnostics call it, given the count that was enough. */
    QueryRecord.Kind recorded(int wanted) {
        return switch (this) {
            case COLLECT -> QueryRecord.Kind.FIND;
            case COUNT -> wanted == 1 ? QueryRecord.Kind.ANY : QueryRecord.Kind.COUNT;
            case NEAREST -> QueryRecord.Kind.NEAREST;
            case CAST -> QueryRecord.Kind.CAST;
            case SIGHT -> QueryRecord.Kind.SIGHT;
            case PAIRS, PAIRS_WITH -> QueryRecord.Kind.PAIRS;
            case ITEM -> QueryRecord.Kind.ITEM;
            case RESOLVE -> throw new IllegalStateException("Resolving a view is no query.");
        };
    }
}
