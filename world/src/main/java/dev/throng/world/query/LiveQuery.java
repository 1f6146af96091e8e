package dev.throng.world.query;

import dev.throng.collections.LongList;
import dev.throng.world.Cluster;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.Template;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A query for one caller: the world's own thread, or one worker of one system. */
public final class LiveQuery implements Query {
    private final Core core;
    private final Gate gate;
    private final Matcher matcher;
    private final @Nullable Ordering ordering;
    private final Plan plan = new Plan();

    /** Buffers for walks that are not under way. A walk's action may start another. */
    private final List<LongList> spareLists = new ArrayList<>();

    private final List<ClusterWalk> spareWalks = new ArrayList<>();

    public LiveQuery(Core core, Terms terms, Gate gate) {
        this.core = core;
        this.gate = gate;
        matcher = new Matcher(core, terms);
        ordering = terms.order() == Terms.Order.ROWS ? null : new Ordering(core, terms);
    }

    public boolean isOf(Core world) {
        return core == world;
    }

    private Plan find(boolean inOrder) {
        gate.toRead();
        plan.find(matcher, null, 1, 0);
        if (inOrder && ordering != null) {
            ordering.arrange(plan);
        }
        return plan;
    }

    @Override
    public int count() {
        return find(false).count();
    }

    @Override
    public long first() {
        return find(true).count() == 0 ? Entity.NONE : firstPlanned();
    }

    private long firstPlanned() {
        int word = plan.from(0) >>> 6;
        return plan.table(0).entity((word << 6) + Long.numberOfTrailingZeros(plan.rows(0, word)));
    }

    @Override
    public long single() {
        int count = count();
        if (count != 1) {
            throw new IllegalStateException(count + " entities match " + matcher.terms
                    + ", where one was expected. Check count(), or use first().");
        }
        return firstPlanned();
    }

    @Override
    public boolean contains(long entity) {
        gate.toRead();
        return matcher.contains(entity);
    }

    @Override
    public LongList collect(LongList into) {
        return find(true).entities(into);
    }

    private LongList borrowMatches() {
        return collect(spareLists.isEmpty() ? new LongList() : spareLists.remove(spareLists.size() - 1));
    }

    @Override
    public void forEach(LongConsumer action) {
        LongList matches = borrowMatches();
        for (int i = 0; i < matches.size(); i++) {
            if (matcher.contains(matches.get(i))) {
                action.accept(matches.get(i));
            }
        }
        spareLists.add(matches);
    }

    @Override
    public void forEachCluster(Consumer<Cluster> action) {
        if (gate != core.gate) {
            throw new IllegalStateException(
                    "A system cannot walk a query's clusters, since it has not declared what it "
                            + "would read or write there. Take a Cluster parameter, or use forEach with a Reader.");
        }
        gate.toRead();
        ClusterWalk walk =
                spareWalks.isEmpty() ? new ClusterWalk(core, false) : spareWalks.remove(spareWalks.size() - 1);
        walk.plan.find(matcher, null, 1, 0);
        walk.run(action);
        spareWalks.add(walk);
    }

    @Override
    public int destroyAll() {
        gate.toReshape();
        LongList matches = borrowMatches();
        // Last rows first, so that few rows move.
        for (int i = matches.size() - 1; i >= 0; i--) {
            core.destroyer.destroy(matches.get(i));
        }
        spareLists.add(matches);
        return matches.size();
    }

    @Override
    public void addAll(Prefab components) {
        gate.toReshape();
        LongList matches = borrowMatches();
        core.rules.checkPrefab((Template) components, 0, matches);
        for (int i = 0; i < matches.size(); i++) {
            core.membership.addAll(matches.get(i), (Template) components);
        }
        spareLists.add(matches);
    }

    @Override
    public void sortRows() {
        gate.toReshape();
        if (ordering == null) {
            throw new IllegalStateException(
                    "Rows cannot be sorted by " + matcher.terms + ". Give its spec an orderBy.");
        }
        List<Table> tables = matcher.candidates();
        for (int i = 0; i < tables.size(); i++) {
            if (matcher.enter(tables.get(i))) {
                ordering.sortRows(matcher, tables.get(i));
            }
        }
    }

    @Override
    public String toString() {
        return matcher.terms.toString();
    }
}
