package dev.throng.cluster.node;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.cluster.Zone;
import dev.throng.cluster.atlas.AtlasDraft;
import dev.throng.postgres.Database;
import dev.throng.store.Store;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a node's zones are saved. */
final class ZoneStores implements AutoCloseable {
    private static final int CONNECTIONS = 10;
    private static final int WAIT_MILLIS = 5000;

    /** After a network has dropped them all, the pool tests its connections one by one. */
    private static final int TEST_MILLIS = 1000;

    private final AtlasDraft atlas;
    private final @Nullable Path directory;
    private final @Nullable Database database;
    private final HikariDataSource pool = new HikariDataSource();

    ZoneStores(NodeDraft draft) {
        atlas = draft.atlas;
        directory = draft.directory;
        if (draft.database != null) {
            // A wrong URL or password should stop the node, and not each of its zones.
            draft.database.worlds();
            if (draft.seeds.isEmpty()) {
                draft.database.holder(atlas.worldOf(atlas.zones().get(0))).ifPresent(holder -> {
                    throw Owners.rivalry(atlas, holder);
                });
            }
            pool.setDataSource(draft.database.dataSource());
            pool.setPoolName("throng");
            pool.setMaximumPoolSize(CONNECTIONS);
            pool.setMinimumIdle(1);
            pool.setConnectionTimeout(WAIT_MILLIS);
            pool.setValidationTimeout(TEST_MILLIS);
            pool.setInitializationFailTimeout(-1);
        }
        database = draft.database == null ? null : draft.database.through(pool);
    }

    Store of(Zone zone, Owners owners) {
        return database != null
                ? atlas.store(database.holdingAs(owners.self()).takingOverFrom(owners::wasGivenUp), zone)
                : Store.at(requireNonNull(directory).resolve(zone.name()));
    }

    @Override
    public void close() {
        pool.close();
    }
}
