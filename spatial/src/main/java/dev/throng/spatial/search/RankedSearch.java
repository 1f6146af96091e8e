package dev.throng.spatial.search;

import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;
import org.jspecify.annotations.Nullable;

/** Runs the searches whose hits come in order of distance, over one index or two as one, and keeps those distances. */
public final class RankedSearch {
    public final Ray ray = new Ray();

    private final FilterConditions conditions;
    private final FoundHits found;
    private final Ranking ranking = new Ranking();
    private final NearestSearch nearest;
    private final CastSearch cast;
    private final Contacts contacts = new Contacts();
    private final RoundedBox item = new RoundedBox();

    public RankedSearch(FilterConditions conditions, FoundHits found, Candidates candidates) {
        this.conditions = conditions;
        this.found = found;
        nearest = new NearestSearch(conditions, candidates, ranking);
        cast = new CastSearch(ray, conditions, candidates, ranking);
    }

    /** Finds the {@code k} items in a ball that are nearest to its centre. */
    public void nearest(SearchedIndex one, @Nullable SearchedIndex two, RoundedBox ball, int k) {
        ranking.reset(k, ball.radius);
        if (k > 0 && !conditions.excludes(one.items)) {
            nearest.search(one, false, ball.minX, ball.minY, ball.minZ, k);
        }
        if (k > 0 && two != null && !conditions.excludes(two.items)) {
            nearest.search(two, true, ball.minX, ball.minY, ball.minZ, k);
        }
        report(one, two == null ? one : two, false);
    }

    /** Finds the first so many items that the ray strikes. With {@code any}, whichever it comes upon will do. */
    public void cast(SearchedIndex one, @Nullable SearchedIndex two, int most, boolean any) {
        ranking.reset(most, ray.length);
        if (!conditions.excludes(one.items)) {
            cast.search(one, false, any, 0);
        }
        if (two != null && !conditions.excludes(two.items)) {
            cast.search(two, true, any, 0);
        }
        report(one, two == null ? one : two, !any);
    }

    public double distance(int hit) {
        return ranking.distances[hit];
    }

    public double contact(int hit, int component) {
        return contacts.get(ray, hit, component);
    }

    private void report(SearchedIndex one, SearchedIndex two, boolean withContacts) {
        ranking.sort();
        if (withContacts) {
            contacts.begin(ranking.size);
        }
        for (int i = 0; i < ranking.size; i++) {
            SearchedIndex index = ranking.isFromSecond(i) ? two : one;
            found.add(index, ranking.slot(i));
            if (withContacts) {
                contacts.strike(i, index.packed.load(ranking.slot(i), conditions.centres, item));
            }
        }
    }
}
