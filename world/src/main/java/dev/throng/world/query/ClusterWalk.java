package dev.throng.world.query;

import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.storage.Store;
import dev.throng.world.storage.Stores;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Shows the clusters of a plan to a caller outside systems, and keeps their rows from moving meanwhile. */
public final class ClusterWalk {
    public final Plan plan = new Plan();

    private final Core core;
    private final ClusterView cluster;

    /** The watched stores that the cluster being visited has given write access to. */
    private final List<Store> written = new ArrayList<>();

    /** One that fills new entities may give staged components their first values. */
    public ClusterWalk(Core core, boolean fills) {
        this.core = core;
        cluster = new ClusterView(core, new ClusterRights() {
            @Override
            public Store toRead(ComponentType<?> type) {
                return core.stores.component(type);
            }

            @Override
            public Store toWrite(ComponentType<?> type, Table table, int word) {
                core.gate.toWrite();
                Store store = toRead(fills ? type : Stores.requireUnstaged(type, holder()));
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
    private synchronized void noteWrite(Store store, Plane touched, Table table, int word) {
        touched.or(table, word, table.occupied(word));
        if (!written.contains(store)) {
            written.add(store);
        }
    }

    public void run(Consumer<Cluster> action) {
        boolean open = core.gate.isIn(Gate.OPEN);
        if (open) {
            core.gate.enter(Gate.CLUSTERS);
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
                core.gate.enter(Gate.OPEN);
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
