package dev.throng.spatial.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Splits a search for pairs among threads, and joins the parts in order, which gives what one thread would. */
final class ParallelPairSearch {
    /** A part of fewer slots is not worth waking a thread for. */
    static final int PART = 8192;

    private static final int MOST_PARTS = 32;

    private final FilterConditions conditions;
    private final FoundPairs found;
    private final List<PairSearch> searches = new ArrayList<>();
    private final int[] starts = new int[MOST_PARTS];
    private final IntConsumer searchPart = this::search;
    private final IntConsumer joinPart = this::join;

    private @Nullable SearchedIndex moving;
    private @Nullable SearchedIndex fixed;
    private boolean fixedPairs;

    ParallelPairSearch(FilterConditions conditions, FoundPairs found) {
        this.conditions = conditions;
        this.found = found;
    }

    /** Finds all pairs, and returns the number of candidates. The conditions must call no code of the user's. */
    long among(SearchedIndex moving, @Nullable SearchedIndex fixed, boolean fixedPairs, double distance) {
        int parts = Math.min(MOST_PARTS, moving.items.size() / PART);
        while (searches.size() < parts) {
            searches.add(new PairSearch(conditions, new Candidates(), new FoundPairs()));
        }
        for (int part = 0; part < parts; part++) {
            searches.get(part).beginPart(distance, part, parts);
            searches.get(part).found.keyed = found.keyed;
        }
        this.moving = moving;
        this.fixed = fixed;
        this.fixedPairs = fixedPairs;
        moving.runner.run(searchPart, parts);
        this.moving = null;
        this.fixed = null;
        long size = 0;
        long tested = 0;
        for (int part = 0; part < parts; part++) {
            starts[part] = (int) size;
            size += searches.get(part).found.size;
            tested += searches.get(part).tested();
        }
        found.reserve(size);
        moving.runner.run(joinPart, parts);
        found.size = (int) size;
        return tested;
    }

    private void search(int part) {
        searches.get(part).amongAlone(Objects.requireNonNull(moving), fixed, fixedPairs);
    }

    private void join(int part) {
        found.copy(searches.get(part).found, starts[part]);
    }
}
