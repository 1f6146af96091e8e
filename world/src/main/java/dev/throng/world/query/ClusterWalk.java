package dev.throng.world.query;

import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.schema.Layouts;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Shows the clusters of a plan to a caller outside systems, and keeps their rows from moving meanwhile. */
public final class ClusterWalk {
    public final RowPlan plan = new RowPlan();

    private final Queries queries;
    private final ClusterView cluster;

    /** The watched stores that the cluster being visited has given write access to. */
    private final List<TypeStore> written = new ArrayList<>();

    /** One that fills new entities may give staged components their first values. */
    public ClusterWalk(Queries queries, boolean fills) {
        this.queries = queries;
        cluster = new ClusterView(queries, new ClusterRights() {
            @Override
            public TypeStore toRead(ComponentType<?> type) {
                return queries.directory().stores.component(type);
            }

            @Override
            public TypeStore toWrite(ComponentType<?> type, Table table, int word) {
                queries.guard().toWrite();
                TypeStore store = toRead(
                        fills && !type.name().startsWith(Layouts.BUILT_IN)
                                ? type
                                : TypeStores.requireUnstaged(type, holder()));
                if (store.shadow != null) {
                    noteWrite(store, store.shadow.touched, table, word);
                }
                return store;
            }

            @Override
            public String holder() {
                return "a walk over clusters between systems";
            }
        });
    }

    /** The action may share its cluster between threads. */
    private synchronized void noteWrite(TypeStore store, Plane touched, Table table, int word) {
        touched.or(table, word, table.occupied(word));
        if (!written.contains(store)) {
            written.add(store);
        }
    }

    public void run(Consumer<Cluster> action) {
        boolean open = queries.guard().isIn(AccessGuard.OPEN);
        if (open) {
            queries.guard().enter(AccessGuard.CLUSTERS);
        }
        try {
            for (int segment = 0; segment < plan.size(); segment++) {
                for (int word = plan.from(segment) >>> 6; word << 6 < plan.to(segment); word++) {
                    visit(plan.table(segment), word, plan.rows(segment, word), action);
                }
            }
        } finally {
            cluster.revoke();
            if (open) {
                queries.guard().enter(AccessGuard.OPEN);
            }
        }
    }

    private void visit(Table table, int word, long rows, Consumer<Cluster> action) {
        cluster.open(table, word, rows);
        try {
            action.accept(cluster);
        } finally {
            cluster.close();
            // An index that the action consulted has taken the marks away, and raw writes may have followed.
            for (int i = 0; i < written.size(); i++) {
                Objects.requireNonNull(written.get(i).shadow).touched.or(table, word, table.occupied(word));
            }
            written.clear();
        }
    }
}
